package io.shapestream.contour.network;

import io.shapestream.image.Picture;
import io.shapestream.simd.Filter;
import io.shapestream.simd.PlaneKernels;
import io.shapestream.simd.Planes;

/** Runs the network over a strip of a picture, from top to bottom. Holds the layers' rows, so it serves one thread. */
final class ForwardPass {
    static final int LAST = Architecture.LAYERS.size() - 1;

    private final PlaneKernels kernels = new PlaneKernels();
    private final Cells cells = new Cells();
    private final Schedule schedule = new Schedule();
    private final Planes[] planes = new Planes[LAST + 1];
    private final boolean keepsAllRows;

    /** Training keeps all rows, for the pass back. */
    ForwardPass(boolean keepsAllRows) {
        this.keepsAllRows = keepsAllRows;
        for (int layer = 0; layer <= LAST; layer++) {
            planes[layer] = new Planes(Architecture.LAYERS.get(layer).channels());
        }
    }

    Planes output(int layer) {
        return planes[layer];
    }

    /** Starts on a strip of this size in pixels. */
    void start(int width, int height, Exposure exposure) {
        cells.expose(exposure);
        int fullWidth = Math.floorDiv(-width, Architecture.GRAIN) * -Architecture.GRAIN;
        int fullHeight = Math.floorDiv(-height, Architecture.GRAIN) * -Architecture.GRAIN;
        for (int layer = 0; layer <= LAST; layer++) {
            int rows = Schedule.extent(layer, fullHeight);
            int kept = keepsAllRows ? rows : Schedule.rowsKept(layer);
            planes[layer].resize(Schedule.extent(layer, fullWidth), rows, kept);
        }
        schedule.start(fullHeight);
    }

    /**
     * Computes up to the next band of the last layer, for the strip that starts at column {@code left}.
     *
     * @return that band's first row, or -1 after the last
     */
    int advance(Filters filters, Picture picture, int left) {
        for (int index = schedule.next(); index >= 0; index = schedule.next()) {
            Layer layer = Architecture.LAYERS.get(index);
            Planes out = planes[index];
            int y = schedule.row();
            if (layer instanceof Layer.Convolution convolution) {
                Filter filter = filters.of(index);
                float floor = convolution.rectified() ? 0 : PlaneKernels.NO_FLOOR;
                kernels.convolve(planes[convolution.source()], filter, floor, out, y);
            } else if (layer instanceof Layer.Pool pool) {
                kernels.halve(planes[pool.source()], 0.25f, out, y);
            } else if (layer instanceof Layer.Merge merge) {
                kernels.addDoubled(planes[merge.fine()], planes[merge.coarse()], 1, 0, out, y);
            } else {
                for (int row = y; row < Math.min(y + Planes.BAND, out.height()); row++) {
                    cells.read(picture, left, out, row);
                }
            }
            if (index == LAST) {
                return y;
            }
        }
        return -1;
    }

    /**
     * Turns log odds into probabilities, in place. (1 - z/128)^128 stands in for exp(-z), to within 0.003 of the
     * probability, because the compiler can vectorise it.
     */
    static void logistic(float[] values, int from, int to) {
        for (int i = from; i < to; i++) {
            float power = 1 - Math.min(Math.max(values[i], -30f), 30f) * (1f / 128);
            power *= power;
            power *= power;
            power *= power;
            power *= power;
            power *= power;
            power *= power;
            values[i] = 1 / (1 + power * power);
        }
    }
}
