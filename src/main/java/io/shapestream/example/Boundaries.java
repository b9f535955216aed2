package io.shapestream.example;

import io.shapestream.geometry.Polyline;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Traces the closed curves on which a raster crosses one half, to a fraction of a cell. */
final class Boundaries {
    private static final float LEVEL = 0.5f;

    private Boundaries() {}

    /** The raster's outermost cells must lie below one half. */
    static List<Polyline> of(Raster raster) {
        List<Polyline> loops = new ArrayList<>();
        boolean[] topTraced = new boolean[raster.values.length];
        for (int cell = raster.width; cell < raster.values.length; cell++) {
            if (!topTraced[cell] && raster.values[cell] > LEVEL && raster.values[cell - raster.width] <= LEVEL) {
                loops.add(follow(raster, cell, topTraced));
            }
        }
        return loops;
    }

    /** Walks along the sides of cells with the inside on its right, from the top of {@code start}. */
    private static Polyline follow(Raster raster, int start, boolean[] topTraced) {
        float[] values = raster.values;
        float[] xy = new float[64];
        int length = 0;
        int cell = start;
        int outX = 0;
        int outY = -1;
        do {
            int outside = cell + outY * raster.width + outX;
            topTraced[cell] |= outY < 0;
            if (length + 4 > xy.length) {
                xy = Arrays.copyOf(xy, 2 * xy.length);
            }
            float share = (values[cell] - LEVEL) / (values[cell] - values[outside]);
            int row = cell / raster.width;
            xy[length++] = cell % raster.width + 0.5f + share * outX;
            xy[length++] = row + 0.5f + share * outY;
            int aheadX = -outY;
            int aheadY = outX;
            int ahead = aheadY * raster.width + aheadX;
            if (values[outside + ahead] > LEVEL) {
                cell = outside + ahead;
                outX = -aheadX;
                outY = -aheadY;
            } else if (values[cell + ahead] > LEVEL) {
                cell += ahead;
            } else {
                outX = aheadX;
                outY = aheadY;
            }
        } while (cell != start || outY >= 0);
        xy[length++] = xy[0];
        xy[length++] = xy[1];
        return Polyline.of(Arrays.copyOf(xy, length));
    }
}
