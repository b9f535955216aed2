package io.shapestream.dataset;

import java.nio.file.Path;
import java.util.List;

/** An image file with its upright size and labels. It is background for every class that it has no object of. */
public record LabelledImage(long id, Path file, int width, int height, List<LabelledObject> objects) {
    public LabelledImage {
        objects = List.copyOf(objects);
    }
}
