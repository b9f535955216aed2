package io.shapestream.detection;

import io.shapestream.geometry.Box;
import io.shapestream.geometry.Polyline;
import java.util.List;

/**
 * One object, in pixels of the upright frame.
 *
 * @param score calibrated confidence, 0..1
 * @param angle degrees clockwise on screen from the training pose
 * @param scale size against the training example, or against the median example of a learned class
 * @param outline the class's outline, fitted to the frame
 */
public record Detection(
        String className, double score, Box box, double angle, double scale, boolean mirrored, List<Polyline> outline) {
    public Detection {
        outline = List.copyOf(outline);
    }
}
