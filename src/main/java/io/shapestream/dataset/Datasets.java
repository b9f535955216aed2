package io.shapestream.dataset;

import io.shapestream.image.ImageFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Reads annotations: a COCO file, a YOLO data.yaml, or a folder of COCO, LabelMe, Pascal VOC, YOLO, mask or
 * {@code .groundtruth} files. Images come sorted by their absolute paths and classes by name, whatever the format.
 */
public final class Datasets {
    private static final int FILES_IN_ERROR = 5;

    private final Path source;
    private final List<String> splits;
    private final ImageFinder finder = new ImageFinder();
    private final DatasetBuilder data = new DatasetBuilder();

    private Datasets(Path source, List<String> splits) {
        this.source = source.toAbsolutePath().normalize();
        this.splits = splits;
    }

    /**
     * Reads labels to learn from. A label that can be mended is, and one that cannot is left out; the result's notes
     * name each. An image that cannot be read is noted too, and stays in the list.
     *
     * @throws DatasetException if a file cannot be parsed, or no usable object is left
     */
    public static Dataset read(Path path) throws DatasetException {
        return new Datasets(path, List.of("train", "val", "test")).read();
    }

    /** As {@link #read}, but of the splits in a YOLO data.yaml it takes "val", which training has not seen. */
    public static Dataset readForScoring(Path path) throws DatasetException {
        return new Datasets(path, List.of("val", "test", "train")).read();
    }

    private Dataset read() throws DatasetException {
        try {
            return data.build(Files.isDirectory(source) ? readFolder() : readFile(), source);
        } catch (DatasetException e) {
            throw e;
        } catch (IOException e) {
            throw new DatasetException(source + ": cannot list " + e.getMessage(), e);
        }
    }

    /** Returns the format's name. */
    private String readFile() throws IOException {
        String extension = LabelFile.extension(source);
        Path folder = LabelFile.folder(source);
        if (extension.equals("yaml") || extension.equals("yml")) {
            YoloConfig config = YoloConfig.read(source);
            new YoloReader(splits, data).read(folder, ImageFiles.filesUnder(folder), config);
            return found("YOLO");
        } else if (extension.equals("xml")) {
            new VocReader(finder, data).read(List.of(source));
            return found("Pascal VOC");
        } else if (extension.equals("txt") || extension.equals("groundtruth")) {
            throw new DatasetException(source + ": name the folder that holds the images and their labels instead");
        } else if (Files.isRegularFile(source) && Json.kindOf(source) == Json.Kind.LABELME) {
            new LabelMeReader(finder, data).read(List.of(source));
            return found("LabelMe");
        }
        new CocoReader(source, finder, data).read();
        return "COCO";
    }

    private String readFolder() throws IOException {
        List<Path> files = ImageFiles.filesUnder(source);
        String format = readAny(source, files);
        for (Path beside : ImageFinder.parallel(source, ImageFinder.IMAGE_FOLDERS, ImageFinder.LABEL_FOLDERS)) {
            if (format == null && Files.isDirectory(beside)) {
                format = readAny(beside, ImageFiles.filesUnder(beside));
            }
        }
        if (format != null) {
            return format;
        }
        for (Path file : LabelFile.withExtension(files, "json")) {
            if (Json.kindOf(file) == Json.Kind.DAMAGED) {
                Json.tree(file); // throws, and says where the damage is
            }
        }
        throw noLabels();
    }

    /** Tries each format in turn; null if none finds an image. */
    private @Nullable String readAny(Path folder, List<Path> files) throws IOException {
        new GroundtruthReader(finder, data).read(files);
        if (!data.isEmpty()) {
            return withBackground("ETHZ/INRIA", files);
        }
        if (readCoco(files)) {
            return "COCO";
        }
        new LabelMeReader(finder, data).read(files);
        if (!data.isEmpty()) {
            return withBackground("LabelMe", files);
        }
        new VocReader(finder, data).read(files);
        if (!data.isEmpty()) {
            return withBackground("Pascal VOC", files);
        }
        new YoloReader(splits, data).read(folder, files, null);
        if (!data.isEmpty()) {
            return "YOLO";
        }
        new MaskReader(finder, data).read(files);
        return data.isEmpty() ? null : withBackground("masks", files);
    }

    private boolean readCoco(List<Path> files) throws DatasetException {
        List<Path> found = LabelFile.withExtension(files, "json").stream()
                .filter(file -> Json.kindOf(file) == Json.Kind.COCO)
                .toList();
        if (found.size() > 1) {
            throw new DatasetException(source + ": it holds " + found.size() + " COCO files; name one, such as:"
                    + found.stream()
                            .limit(FILES_IN_ERROR)
                            .map(file -> "\n  " + file)
                            .collect(Collectors.joining()));
        }
        for (Path file : found) {
            new CocoReader(file, finder, data).read();
        }
        return !found.isEmpty();
    }

    private String withBackground(String format, List<Path> files) {
        List<Path> images =
                new ArrayList<>(files.stream().filter(ImageFiles::isImage).toList());
        data.imageFolders().forEach(folder -> images.addAll(finder.imagesIn(folder)));
        images.removeIf(image -> MaskReader.isMask(image) || GroundtruthReader.isDerived(image));
        data.background(images);
        return format;
    }

    private String found(String format) throws DatasetException {
        if (data.isEmpty()) {
            throw noLabels();
        }
        return format;
    }

    private DatasetException noLabels() {
        return new DatasetException(source + ": found no labels that go with an image. The formats are COCO (.json),"
                + " LabelMe (.json), Pascal VOC (.xml), YOLO (.txt), mask images and .groundtruth files");
    }
}
