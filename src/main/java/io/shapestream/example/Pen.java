package io.shapestream.example;

import io.shapestream.example.Bitmap.Blob;
import java.util.List;

/**
 * Divides a drawing's marks into strokes, which stand for their centre lines, and filled areas, which stand for their
 * boundaries. Strokes are what is long and of one width.
 *
 * @param width of the usual stroke, in pixels; 0 if there are none
 */
record Pen(double width, Bitmap filled) {
    /** Shares of the drawing's size: what is this thin is a stroke even beside filled areas... */
    private static final double FINE_WIDTH = 0.025;

    /** ...and what is up to this wide is one only if nearly all of the drawing is alike. */
    private static final double BROAD_WIDTH = 0.11;

    private static final double NEARLY_ALL = 0.8;

    /** Strokes add up to at least this many times their width. */
    private static final double LEAST_LENGTH = 16;

    /** Reads marks that keep clear of the border and span {@code size} pixels. */
    static Pen of(Bitmap marks, double size) {
        Raster depth = marks.inverted().distances();
        Raster deepest = depth.dilated(1);
        Bitmap spine = marks.with(i -> marks.set[i] && isOnSpine(depth, deepest, i));
        double radius = depth.quantile(i -> spine.set[i] && widthAt(depth.values[i]) <= BROAD_WIDTH * size + 1, 0.5);
        double width = widthAt(radius);
        int alike = spine.with(i -> spine.set[i] && Math.abs(depth.values[i] - radius) <= 0.25 * radius + 0.6)
                .count();
        boolean fine = width <= Math.max(3, FINE_WIDTH * size);
        boolean nearlyAll = alike >= NEARLY_ALL * spine.count();
        if (radius == 0 || alike < LEAST_LENGTH * width || !(nearlyAll || (fine && alike >= size / 2))) {
            return new Pen(0, marks);
        }
        return new Pen(width, filledAreas(marks, depth, Math.max(1.5 * radius + 1, FINE_WIDTH * size / 2)));
    }

    private static double widthAt(double depth) {
        return 2 * depth - 0.5;
    }

    /** Whether a cell lies midway between two sides that run nearly parallel. */
    private static boolean isOnSpine(Raster depth, Raster deepest, int i) {
        float[] d = depth.values;
        return d[i] >= deepest.values[i] - 0.5
                && ((d[i] > d[i - 1] && d[i] >= d[i + 1]) || (d[i] > d[i - depth.width] && d[i] >= d[i + depth.width]));
    }

    /** What a disc of this radius can sweep within the marks, with the corners that it cannot reach. */
    private static Bitmap filledAreas(Bitmap marks, Raster depth, double radius) {
        // Where strokes meet they are a little deeper than elsewhere, which does not make an area.
        List<Blob> cores = marks.with(i -> depth.values[i] > radius).blobs().stream()
                .filter(core -> core.any(i -> depth.values[i] > 1.5 * radius))
                .toList();
        Raster fromCore = marks.only(cores).distances();
        Bitmap rest = marks.with(i -> marks.set[i] && fromCore.values[i] > radius + 1);
        Bitmap corners = marks.only(rest.blobs().stream()
                .filter(blob -> blob.extent() < 4 * radius && blob.any(i -> fromCore.values[i] <= radius + 2.5))
                .toList());
        return marks.with(i -> marks.set[i] && (!rest.set[i] || corners.set[i]));
    }
}
