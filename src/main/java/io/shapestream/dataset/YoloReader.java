package io.shapestream.dataset;

import io.shapestream.image.ImageFiles;
import io.shapestream.image.ImageSize;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * YOLO: one text file an image, and in it one line an object. A line is a class number and then a box (centre, width,
 * height) or a polygon, in fractions of the image's size.
 */
final class YoloReader {
    /** Past this, the values are pixels or percentages rather than fractions that overshoot. */
    private static final double LARGEST_FRACTION = 2;

    private final DatasetBuilder data;
    private final List<String> splits;

    /** Of the splits that a data.yaml lists, the first of {@code splits} is read. */
    YoloReader(List<String> splits, DatasetBuilder data) {
        this.splits = splits;
        this.data = data;
    }

    /** Reads a folder, or with {@code named} the split that it gives. */
    void read(Path folder, List<Path> files, @Nullable YoloConfig named) throws IOException {
        YoloConfig config = named == null ? YoloConfig.near(folder) : named;
        boolean whole = config != null && LabelFile.folder(config.file()).equals(folder);
        List<Path> images = config != null && whole ? split(config) : List.of();
        if (images.isEmpty()) {
            images = imagesAmong(folder, files);
        }
        Map<Path, Path> labelFiles = labelFiles(images);
        if (labelFiles.isEmpty()) {
            return;
        }
        ClassList classes = config != null
                ? config.classes()
                : ClassList.near(LabelFile.folder(labelFiles.keySet().iterator().next()));
        if (classes == null) {
            data.note(folder + ": no data.yaml or classes.txt names the classes, so their numbers are their names");
        } else {
            classes.names().forEach((number, name) -> data.category(name, number));
        }
        for (Map.Entry<Path, Path> pair : labelFiles.entrySet()) {
            labels(pair.getKey(), data.image(pair.getValue()), classes);
        }
        noteOrphans(files, labelFiles.keySet());
        data.background(images);
    }

    private List<Path> split(YoloConfig config) throws IOException {
        for (String split : splits) {
            List<Path> images = config.images(split);
            if (!images.isEmpty()) {
                data.note(config.file() + ": its \"" + split + "\" images are read; for others, name their folder");
                return images;
            }
        }
        return List.of();
    }

    private static List<Path> imagesAmong(Path folder, List<Path> files) throws IOException {
        List<Path> images = files.stream().filter(ImageFiles::isImage).toList();
        if (!images.isEmpty()) {
            return images;
        }
        return ImageFiles.list(
                ImageFinder.parallel(folder, ImageFinder.LABEL_FOLDERS, ImageFinder.IMAGE_FOLDERS).stream()
                        .filter(Files::isDirectory)
                        .limit(1)
                        .toList());
    }

    /** From each label file to its image. */
    private static Map<Path, Path> labelFiles(List<Path> images) throws DatasetException {
        Map<Path, Path> found = new LinkedHashMap<>();
        for (Path image : images) {
            Path home = LabelFile.folder(image);
            List<Path> folders =
                    new ArrayList<>(ImageFinder.parallel(home, ImageFinder.IMAGE_FOLDERS, ImageFinder.LABEL_FOLDERS));
            folders.addAll(List.of(home, home.resolve("labels")));
            Path labels = folders.stream()
                    .map(folder -> folder.resolve(LabelFile.stem(image) + ".txt"))
                    .filter(Files::isRegularFile)
                    .findFirst()
                    .orElse(null);
            Path other = labels == null ? null : found.put(labels, image);
            if (other != null && !other.equals(image)) {
                throw ImageFinder.ambiguous(String.valueOf(labels), other, image);
            }
        }
        return found;
    }

    private void noteOrphans(List<Path> files, Set<Path> used) {
        Set<Path> folders = new HashSet<>(used.stream().map(LabelFile::folder).toList());
        for (Path file : LabelFile.withExtension(files, "txt")) {
            if (folders.contains(LabelFile.folder(file))
                    && !used.contains(file)
                    && !LabelFile.stem(file).matches("(?i)classes|train|val|valid|test|readme.*|licen[cs]e")) {
                data.note(file + ": left out: no image has its name");
            }
        }
    }

    private void labels(Path file, DatasetBuilder.Entry image, @Nullable ClassList classes) throws DatasetException {
        List<String> lines = LabelFile.lines(file);
        for (int i = 0; i < lines.size(); i++) {
            if (!lines.get(i).isEmpty() && !lines.get(i).startsWith("#")) {
                String where = file + ", line " + (i + 1);
                double[] numbers = LabelFile.numbers(lines.get(i), where);
                Label label = new Label(where, className(numbers[0], classes, where));
                place(Arrays.copyOfRange(numbers, 1, numbers.length), image.size(), label);
                image.add(label);
            }
        }
    }

    private String className(double number, @Nullable ClassList classes, String where) throws DatasetException {
        if (number < 0 || number != (int) number) {
            throw new DatasetException(where + ": a line starts with a class number from 0 up, not " + number);
        }
        String name = classes == null
                ? Integer.toString((int) number)
                : classes.names().get((int) number);
        if (name == null) {
            throw new DatasetException(where + ": class " + (int) number + " is not in "
                    + (classes == null ? "the list" : classes.file()) + "; classes count from 0");
        }
        data.category(name, (int) number);
        return name;
    }

    /** A fifth number after a box is the confidence that a detector saved with its prediction. */
    private static void place(double[] values, ImageSize size, Label label) throws DatasetException {
        if (values.length < 4) {
            throw new DatasetException(label.where + ": a line needs a class and then 4 numbers for a box, or 6 or more"
                    + " for a polygon, but this one has " + values.length);
        }
        if (values.length % 2 == 1 && values.length > 5) {
            throw new DatasetException(
                    label.where + ": a polygon needs x, y pairs, but has " + values.length + " numbers");
        }
        double[] points = new double[values.length / 2 * 2];
        for (int i = 0; i < points.length; i++) {
            if (Math.abs(values[i]) > LARGEST_FRACTION) {
                throw new DatasetException(label.where + ": " + values[i] + " is not from 0 to 1; YOLO takes fractions"
                        + " of the image's width and height, not pixels");
            }
            points[i] = values[i] * (i % 2 == 0 ? size.width() : size.height());
        }
        if (points.length == 4) {
            label.box(
                    points[0] - points[2] / 2,
                    points[1] - points[3] / 2,
                    points[0] + points[2] / 2,
                    points[1] + points[3] / 2);
        } else {
            label.polygons.add(points);
        }
    }
}
