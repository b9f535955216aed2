package io.shapestream.dataset;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.dataformat.yaml.YAMLMapper;
import io.shapestream.image.ImageFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A YOLO data.yaml: the classes, and where each split's images are. */
record YoloConfig(Path file, JsonNode root) {
    private static final List<String> FILE_NAMES = List.of("data.yaml", "data.yml", "dataset.yaml", "dataset.yml");

    /** The folder and the two above it: data/labels/train is as deep as the tools go. */
    static List<Path> foldersAbove(Path folder) {
        return Stream.iterate(folder, LabelFile::folder).limit(3).toList();
    }

    /** The nearest one at or above the folder, or null. */
    static @Nullable YoloConfig near(Path folder) throws DatasetException {
        for (Path above : foldersAbove(folder)) {
            for (String name : FILE_NAMES) {
                if (Files.isRegularFile(above.resolve(name))) {
                    return read(above.resolve(name));
                }
            }
        }
        return null;
    }

    static YoloConfig read(Path file) throws DatasetException {
        String text = LabelFile.text(file);
        try {
            return new YoloConfig(
                    file,
                    new YAMLMapper()
                            .enable(JsonParser.Feature.STRICT_DUPLICATE_DETECTION)
                            .readTree(text));
        } catch (IOException e) {
            throw Json.malformed(file, "YAML", e);
        }
    }

    ClassList classes() throws DatasetException {
        return ClassList.ofYaml(file, root.path("names"));
    }

    /** The images of "train", "val" or "test": none if the split is not given. */
    List<Path> images(String split) throws IOException {
        JsonNode written = root.path(split);
        List<Path> images = new ArrayList<>();
        for (JsonNode entry : written.isArray() ? written : List.of(written)) {
            if (entry.asText("").isBlank()) {
                continue;
            }
            Path place = locate(entry.asText());
            if (Files.isDirectory(place)) {
                images.addAll(ImageFiles.list(List.of(place)));
            } else {
                ImageFinder finder = new ImageFinder();
                for (String line : LabelFile.lines(place)) {
                    if (!line.isEmpty()) {
                        images.add(finder.resolve(place, line));
                    }
                }
            }
        }
        return images;
    }

    /** Roboflow writes ../train/images for train/images, and "path" is often that of another machine. */
    private Path locate(String entry) throws DatasetException {
        String base = root.path("path").asText("");
        List<String> candidates = new ArrayList<>(List.of(base.isBlank() ? entry : base + "/" + entry, entry));
        List<String> parts = List.of(entry.split("[/\\\\]+"));
        for (int first = Math.max(1, parts.size() - 3); first < parts.size(); first++) {
            candidates.add(String.join("/", parts.subList(first, parts.size())));
        }
        for (String candidate : candidates) {
            Path place = ImageFinder.asWritten(file, candidate);
            if (Files.exists(place)) {
                return place;
            }
        }
        throw new DatasetException(file + ": found nothing at " + LabelFile.quoted(entry)
                + "; correct the path, or name the folder of images instead");
    }
}
