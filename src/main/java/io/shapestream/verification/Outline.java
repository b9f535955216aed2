package io.shapestream.verification;

import io.shapestream.geometry.OrientedBox;
import io.shapestream.geometry.Polyline;
import java.util.List;

/**
 * The curves of one example, in box coordinates, with their points evenly spaced for fitting.
 *
 * @param source the training image, so that training can hold it out
 */
public record Outline(List<Polyline> curves, int source) {
    private static final int POINTS = 100;

    public Outline {
        curves = List.copyOf(curves);
        if (curves.isEmpty() || curves.stream().anyMatch(curve -> curve.size() < 2)) {
            throw new IllegalArgumentException("an outline needs curves");
        }
    }

    /** From curves in the pixels of the example's picture. */
    public static Outline of(List<Polyline> curves, OrientedBox box, int source) {
        double length = curves.stream().mapToDouble(Polyline::length).sum();
        double spacing = Math.min(length / POINTS, 0.06 * box.size());
        return new Outline(
                curves.stream().map(c -> box.unmap(c.spaced(spacing))).toList(), source);
    }

    int points() {
        int points = 0;
        for (Polyline curve : curves) {
            points += curve.size();
        }
        return points;
    }
}
