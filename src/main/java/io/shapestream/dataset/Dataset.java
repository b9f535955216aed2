package io.shapestream.dataset;

import java.util.List;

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

    /** A class, with the id that the data gives it. */
    public record Category(long id, String name) {}
}
