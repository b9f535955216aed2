package io.shapestream.verification;

import io.shapestream.contour.Contours;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Finds the contour point at a place. One thread's scratch: it holds the picture that the thread last asked about. */
final class EdgeIndex {
    /** Pixels along a cell's side. A walk in steps this long cannot slip between the points of a chain often. */
    static final int CELL = 2;

    private static final ThreadLocal<EdgeIndex> SCRATCH = ThreadLocal.withInitial(EdgeIndex::new);

    private float @Nullable [] indexed;
    private int[] points = new int[0];
    private int columns;
    private int rows;

    @SuppressWarnings("ReferenceEquality") // The same array is the same picture.
    static EdgeIndex of(Contours contours) {
        EdgeIndex index = SCRATCH.get();
        if (index.indexed != contours.x()) {
            index.fill(contours);
        }
        return index;
    }

    /** The strongest chain's point in the cell at this place, or -1. */
    int at(float x, float y) {
        int column = (int) (x / CELL);
        int row = (int) (y / CELL);
        return column >= 0 && row >= 0 && column < columns && row < rows ? points[row * columns + column] : -1;
    }

    private void fill(Contours contours) {
        indexed = contours.x();
        columns = contours.width() / CELL + 1;
        rows = contours.height() / CELL + 1;
        if (points.length < columns * rows) {
            points = new int[columns * rows];
        }
        Arrays.fill(points, 0, columns * rows, -1);
        for (int i = contours.pointCount() - 1; i >= 0; i--) {
            put(contours.x()[i], contours.y()[i], i);
            // Where a chain steps diagonally, a corner cell closes the gap that a walk could pass through.
            if (i > 0 && Math.abs(contours.y()[i - 1] - contours.y()[i]) < CELL) {
                put(contours.x()[i], contours.y()[i - 1], i);
            }
        }
    }

    private void put(float x, float y, int point) {
        int column = (int) (x / CELL);
        int row = (int) (y / CELL);
        if (column >= 0 && row >= 0 && column < columns && row < rows) {
            points[row * columns + column] = point;
        }
    }
}
