package io.shapestream.contour.network;

import io.shapestream.simd.Planes;
import java.util.Arrays;

/**
 * The order in which layers compute their bands. Each band is computed as soon as its inputs exist, so rows are used
 * while still in the cache, and a layer need keep only a few of them however tall the picture is.
 */
final class Schedule {
    private static final Layer[] LAYERS = Architecture.LAYERS.toArray(new Layer[0]);

    /** Tall enough for the order to settle into its repeating pattern. */
    private static final int TRIAL_HEIGHT = 512;

    private static final int[] ROWS_KEPT = measureRowsKept();

    private final int[] rowsDone = new int[LAYERS.length];
    private int height;
    private int current;

    /** How many of its latest rows a layer must keep. */
    static int rowsKept(int layer) {
        return ROWS_KEPT[layer];
    }

    /** A layer's width or height, given the picture's. */
    static int extent(int layer, int pixels) {
        return (pixels >> LAYERS[layer].level()) + (layer == 0 ? 1 : 0);
    }

    /** Starts on a picture whose height is a multiple of {@link Architecture#GRAIN}. */
    void start(int pictureHeight) {
        height = pictureHeight;
        current = 0;
        Arrays.fill(rowsDone, 0);
    }

    /** The layer that computes a band next, or -1 when all have finished. The band starts at {@link #row}. */
    int next() {
        for (int layer = LAYERS.length - 1; layer >= 0; layer--) {
            if (rowsDone[layer] < extent(layer, height) && ready(layer)) {
                rowsDone[layer] += Planes.BAND;
                current = layer;
                return layer;
            }
        }
        return -1;
    }

    int row() {
        return rowsDone[current] - Planes.BAND;
    }

    private boolean ready(int layer) {
        int end = rowsDone[layer] + Planes.BAND;
        if (LAYERS[layer] instanceof Layer.Convolution convolution) {
            return has(convolution.source(), end + convolution.rowsBelow());
        } else if (LAYERS[layer] instanceof Layer.Pool pool) {
            return has(pool.source(), 2 * end);
        } else if (LAYERS[layer] instanceof Layer.Merge merge) {
            return has(merge.fine(), end) && has(merge.coarse(), end / 2);
        }
        return true;
    }

    private boolean has(int layer, int rows) {
        return rowsDone[layer] >= Math.min(rows, extent(layer, height));
    }

    /** Runs the order dry, noting how far behind each layer's newest row its readers fall. */
    private static int[] measureRowsKept() {
        int[] kept = new int[LAYERS.length];
        Arrays.fill(kept, Planes.BAND);
        Schedule trial = new Schedule();
        trial.start(TRIAL_HEIGHT);
        for (int layer = trial.next(); layer >= 0; layer = trial.next()) {
            int row = trial.row();
            if (LAYERS[layer] instanceof Layer.Convolution convolution) {
                trial.noteRead(convolution.source(), row - convolution.rowsAbove(), kept);
            } else if (LAYERS[layer] instanceof Layer.Pool pool) {
                trial.noteRead(pool.source(), 2 * row, kept);
            } else if (LAYERS[layer] instanceof Layer.Merge merge) {
                trial.noteRead(merge.fine(), row, kept);
                trial.noteRead(merge.coarse(), row / 2, kept);
            }
        }
        return kept;
    }

    private void noteRead(int layer, int row, int[] kept) {
        kept[layer] = Math.max(kept[layer], rowsDone[layer] - row);
    }
}
