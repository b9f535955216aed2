package io.shapestream.dataset;

import java.nio.file.Path;
import java.util.List;
import java.util.function.UnaryOperator;

/**
 * Labelled images, whatever format they came in.
 *
 * @param notes one line for each label that was repaired or left out
 */
public record Dataset(String format, List<Category> categories, List<LabelledImage> images, List<String> notes) {
    public Dataset {
        categories = List.copyOf(categories);
        images = List.copyOf(images);
        notes = List.copyOf(notes);
    }

    /** The same labels on other files of the same sizes, such as ready contour maps. */
    public Dataset withFiles(UnaryOperator<Path> replace) {
        return withImages(images.stream()
                .map(image -> new LabelledImage(
                        image.id(), replace.apply(image.file()), image.width(), image.height(), image.objects()))
                .toList());
    }

    public Dataset withImages(List<LabelledImage> others) {
        return new Dataset(format, categories, others, notes);
    }

    /** A class, with the id that the data gives it. */
    public record Category(long id, String name) {}
}
