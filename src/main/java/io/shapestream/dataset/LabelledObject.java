package io.shapestream.dataset;

import io.shapestream.geometry.Box;
import io.shapestream.geometry.Polyline;
import java.util.List;

/**
 * One labelled object, in pixels of the upright image.
 *
 * @param outline closed curves, holes included; empty when only a box was drawn
 * @param fragments open curves that a user marked as telling parts of the shape
 * @param ignored a crowd or an object marked difficult: neither an example nor background
 */
public record LabelledObject(
        String className, Box box, List<Polyline> outline, List<Polyline> fragments, boolean ignored) {
    public LabelledObject {
        outline = List.copyOf(outline);
        fragments = List.copyOf(fragments);
    }
}
