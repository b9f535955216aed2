package io.shapestream.dataset;

import io.shapestream.geometry.Box;
import io.shapestream.geometry.Polyline;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * The ETHZ Shape Classes and INRIA Horses as published. IMAGE_CLASS.groundtruth has the two corners of one box a line;
 * outlines are strokes, in one file an object or in one file with a grey level an object.
 */
final class GroundtruthReader {
    private static final Map<String, String> CLASS_NAMES = Map.of(
            "applelogos", "applelogo",
            "bottles", "bottle",
            "giraffes", "giraffe",
            "mugs", "mug",
            "swans", "swan",
            "entires", "horse");

    /** What follows the image's stem in an outline file's; "half", "big" and "small" tell how the photo had been resized. */
    private static final Pattern OUTLINE_SUFFIX =
            Pattern.compile("(_half|_big|_small)?(\\.mask\\.\\d+|_[a-z]+_outlines)$");

    /** The INRIA files hold a few slips of the mouse. */
    private static final int LEAST_SIDE = 5;

    /** Loose, because a giraffe's outline has legs and its box has none. */
    private static final double LEAST_OVERLAP = 0.3;

    private final ImageFinder finder;
    private final DatasetBuilder data;

    GroundtruthReader(ImageFinder finder, DatasetBuilder data) {
        this.finder = finder;
        this.data = data;
    }

    /** Outlines and edge maps, which lie among the photos. */
    static boolean isDerived(Path file) {
        return OUTLINE_SUFFIX.matcher(LabelFile.stem(file)).find()
                || LabelFile.stem(file).endsWith("_edges");
    }

    void read(List<Path> files) throws DatasetException {
        List<Path> boxFiles = LabelFile.withExtension(files, "groundtruth");
        Map<Path, List<Path>> outlineFiles = files.stream()
                .filter(file -> !boxFiles.isEmpty()
                        && OUTLINE_SUFFIX.matcher(LabelFile.stem(file)).find())
                .collect(Collectors.groupingBy(GroundtruthReader::subject));
        for (Path file : boxFiles) {
            String stem = LabelFile.stem(file);
            int split = stem.lastIndexOf('_');
            List<Path> images =
                    split < 1 ? List.of() : finder.withStem(LabelFile.folder(file), stem.substring(0, split));
            if (images.isEmpty()) {
                data.note(file + ": left out: it must be named IMAGE_CLASS.groundtruth, after an image beside it");
                continue;
            }
            String className = stem.substring(split + 1);
            DatasetBuilder.Entry image = data.image(images.get(0));
            List<Label> labels = boxes(file, CLASS_NAMES.getOrDefault(className, className));
            for (Path outlines : outlineFiles.getOrDefault(subject(images.get(0)), List.of())) {
                addOutlines(outlines, image, labels);
            }
            labels.forEach(image::add);
        }
    }

    /** The same for a photo and its outline files. */
    private static Path subject(Path file) {
        String stem = OUTLINE_SUFFIX.matcher(LabelFile.stem(file)).replaceFirst("");
        return file.resolveSibling(stem.replaceFirst("(?<=.)_(half|big|small)$", ""));
    }

    private List<Label> boxes(Path file, String className) throws DatasetException {
        List<Label> labels = new ArrayList<>();
        List<String> lines = LabelFile.lines(file);
        for (int i = 0; i < lines.size(); i++) {
            if (lines.get(i).isEmpty()) {
                continue;
            }
            String where = file + ", line " + (i + 1);
            double[] corners = LabelFile.numbers(lines.get(i), where);
            if (corners.length != 4) {
                throw new DatasetException(
                        where + ": a box is 4 numbers (left, top, right, bottom), not " + corners.length);
            }
            double side = Math.min(Math.abs(corners[2] - corners[0]), Math.abs(corners[3] - corners[1]));
            if (side >= LEAST_SIDE && Double.isFinite(corners[0] + corners[1] + corners[2] + corners[3])) {
                labels.add(new Label(where, className).box(corners));
            } else {
                data.note(where + ": left out: its box is a sliver of under " + LEAST_SIDE + " pixels");
            }
        }
        return labels;
    }

    /** The outer edge of each object's strokes goes to the box that it fits best. */
    private void addOutlines(Path file, DatasetBuilder.Entry image, List<Label> labels) throws DatasetException {
        MaskImage strokes = MaskImage.read(file);
        if (!strokes.size().equals(image.size())) {
            data.note(file + ": left out: it is " + strokes.size() + ", and its image is " + image.size());
            return;
        }
        Map<Integer, List<Polyline>> objects = strokes.mask().blobs(file.toString()).stream()
                .filter(blob -> blob.area() >= Mask.LEAST_AREA)
                .collect(Collectors.groupingBy(Blob::value, Collectors.mapping(Blob::rim, Collectors.toList())));
        for (List<Polyline> outline : objects.values()) {
            Box extent = Polyline.bounds(outline);
            labels.stream()
                    .filter(label -> label.polygons.isEmpty() && overlap(label, extent) >= LEAST_OVERLAP)
                    .max(Comparator.comparingDouble(label -> overlap(label, extent)))
                    .ifPresentOrElse(
                            label -> label.outline(outline),
                            () -> data.note(file + ": left out: an outline that fits no box"));
        }
    }

    private static double overlap(Label label, Box box) {
        return Box.ofCorners(label.corners[0], label.corners[1], label.corners[2], label.corners[3])
                .overlap(box);
    }
}
