package io.shapestream.image;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Finds the images among files and folders. */
public final class ImageFiles {
    private ImageFiles() {}

    /** Each path in turn: a folder gives its images, sorted, and anything else is kept as it is. */
    public static List<Path> list(List<Path> paths) throws IOException {
        List<Path> images = new ArrayList<>();
        for (Path path : paths) {
            if (!Files.isDirectory(path)) {
                images.add(path);
                continue;
            }
            try (Stream<Path> files = Files.walk(path)) {
                files.filter(f -> f.getFileName().toString().matches("(?i)[^.].*\\.(jpe?g|png|gif|bmp|tiff?|webp)"))
                        .sorted()
                        .forEach(images::add);
            }
        }
        return images;
    }
}
