package io.shapestream.verification;

import io.shapestream.encoding.Encoding;
import io.shapestream.geometry.OrientedBox;
import io.shapestream.geometry.PoseRange;
import java.util.List;

/**
 * A training picture, as a source of false alarms and of held-out outcomes.
 *
 * @param objects the view's own examples in it
 * @param avoided boxes that are not clutter: those objects, and the class's others
 * @param source the training image; variants of one image share it and are held out together
 */
public record Scene(
        Encoding picture, PoseRange range, List<OrientedBox> objects, List<OrientedBox> avoided, int source) {
    /** A box that overlaps an object more than this is too near it to be called clutter. */
    private static final double CLUTTER = 0.42;

    /** Whether the box is clearly none of the class's objects. */
    boolean isClutter(OrientedBox box) {
        for (OrientedBox object : avoided) {
            if (object.overlap(box) > CLUTTER) {
                return false;
            }
        }
        return true;
    }
}
