package io.shapestream.cli;

import io.shapestream.contour.ContourSource;
import io.shapestream.dataset.Dataset;
import io.shapestream.dataset.LabelledImage;
import io.shapestream.detection.Detector;
import io.shapestream.image.ImageDecoder;
import io.shapestream.image.ImageException;
import io.shapestream.image.ImageSize;
import io.shapestream.model.ClassSummary;
import io.shapestream.model.ShapeModel;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The {@code --contour-maps} option, which puts a ready contour map in each image's place. */
final class ContourMapsMixin {
    @Option(
            names = "--contour-maps",
            paramLabel = "PATTERN",
            description = "Read a ready contour map in place of each image. {dir} is the image's folder and {name} its"
                    + " name without the extension, as in '{dir}/{name}_edges.tif'.")
    @Nullable
    String pattern;

    boolean given() {
        if (pattern != null && !pattern.contains("{name}")) {
            throw new UsageException("--contour-maps needs {name} in its pattern, as in '{dir}/{name}_edges.tif'");
        }
        return pattern != null;
    }

    /** The file to read for this image: its map, checked to be there and of its size, or else the image itself. */
    Path fileFor(Path image) throws IOException {
        if (!given()) {
            return image;
        }
        ImageSize wanted = ImageDecoder.size(image);
        Path map = mapOf(image);
        if (!Files.exists(map)) {
            throw new ImageException(image + ": its contour map " + map + " is missing; check --contour-maps");
        }
        ImageSize size = ImageDecoder.size(map);
        if (!size.equals(wanted)) {
            throw new ImageException(map + ": the map is " + size.width() + "x" + size.height() + ", but " + image
                    + " is " + wanted.width() + "x" + wanted.height() + "; make maps at the image's size");
        }
        return map;
    }

    Dataset substituteIn(Dataset data) throws IOException {
        List<LabelledImage> images = new ArrayList<>();
        for (LabelledImage image : data.images()) {
            images.add(new LabelledImage(
                    image.id(), fileFor(image.file()), image.width(), image.height(), image.objects()));
        }
        return new Dataset(data.format(), data.categories(), images, data.notes());
    }

    /** The maps that the pattern names for these images; none without a pattern. */
    List<Path> mapsOf(List<Path> images) {
        return given() ? images.stream().map(this::mapOf).toList() : List.of();
    }

    /** A folder often holds the maps beside their images, and they are not images to search. */
    List<Path> withoutMaps(List<Path> files) {
        Set<Path> maps = new HashSet<>();
        for (Path map : mapsOf(files)) {
            maps.add(map.toAbsolutePath().normalize());
        }
        List<Path> images = new ArrayList<>();
        for (Path file : files) {
            Path place = file.toAbsolutePath().normalize();
            if (!maps.contains(place) || mapOf(place).normalize().equals(place)) {
                images.add(file);
            }
        }
        return images;
    }

    /** Refuses maps for a class that would look for contours in them, and tells of a class that takes images as maps. */
    void checkAgainst(Detector detector, Consumer<String> notes) {
        for (ShapeModel model : detector.models()) {
            for (ClassSummary summary : model.summaries()) {
                boolean supplied = summary.contours() == ContourSource.SUPPLIED;
                if (given() && !supplied) {
                    throw new UsageException("class " + summary.name()
                            + " finds its own contours; leave out --contour-maps, or train the class with it too");
                }
                if (supplied && !given()) {
                    notes.accept("Class " + summary.name() + " learned from ready contour maps, so it takes each image"
                            + " as one. For photos, name their maps with --contour-maps.");
                }
            }
        }
    }

    private Path mapOf(Path image) {
        Path folder = image.getParent();
        String[] pieces = Objects.requireNonNull(pattern).split("\\{name}", -1);
        for (int i = 0; i < pieces.length; i++) {
            pieces[i] = pieces[i].replace("{dir}", folder == null ? "." : folder.toString());
        }
        return Path.of(String.join(OutputNames.stem(image), pieces));
    }
}
