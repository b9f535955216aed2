package io.shapestream.model;

import io.shapestream.contour.ContourSource;
import io.shapestream.geometry.Polyline;
import java.util.List;

/**
 * What a class learned, for people to read and draw.
 *
 * @param origin "boxes", "outlines", "marked fragments", "drawing" or "photo"
 * @param minSize the shortest longer side searched by default, in pixels
 * @param maxSize the longest; infinite when only the frame limits it
 * @param symmetry how many turns of the full circle show the same shape; 0 for a round one
 */
public record ClassSummary(
        String name,
        String origin,
        ContourSource contours,
        int examples,
        double minSize,
        double maxSize,
        int symmetry,
        List<View> views) {

    /** One view of the class. Its curves are centred on 0, 0 within a box of this width and height, of area 1. */
    public record View(double width, double height, List<Polyline> outline, List<Part> parts) {}

    /**
     * A node of the network.
     *
     * @param presence the share of examples that show the part
     * @param parent index of the part that it depends on, or -1 for the root
     * @param correlation how closely it moves with its parent, 0..1
     */
    public record Part(Polyline curve, double presence, int parent, double correlation) {}
}
