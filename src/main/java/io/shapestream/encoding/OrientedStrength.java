package io.shapestream.encoding;

import io.shapestream.contour.Contours;
import io.shapestream.geometry.Angles;
import io.shapestream.simd.Kernels;
import io.shapestream.simd.ShapeKernels;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * The contour map: boundary strength in eight directions, pooled on grids half an octave apart. Any cell of any size,
 * at any angle, is then one bilinear sample, which integral images could not give. Immutable.
 */
public final class OrientedStrength {
    public static final int CHANNELS = ShapeKernels.CHANNELS;

    /** Pixels between the nodes of the finest grid. */
    private static final float FINEST = 4;

    private final List<Grid> grids = new ArrayList<>();

    public OrientedStrength(Contours contours) {
        Grid finest = new Grid(FINEST, contours.width(), contours.height());
        Grid second = new Grid(FINEST * (float) Math.sqrt(2), contours.width(), contours.height());
        pour(contours, finest, second);
        grids.add(finest);
        grids.add(second);
        while (grids.get(grids.size() - 1).step * 4 < Math.max(contours.width(), contours.height())) {
            grids.add(grids.get(grids.size() - 2).halved(contours.width(), contours.height()));
        }
    }

    /** The grid whose step is nearest to this many pixels. */
    public Grid grid(double step) {
        int level = 0;
        while (level < grids.size() - 1 && grids.get(level).step * 1.19 < step) {
            level++;
        }
        return grids.get(level);
    }

    /** Neighbouring points are poured as one, which halves the work and is finer than any grid. */
    private static void pour(Contours contours, Grid finest, Grid second) {
        float[] x = contours.x();
        float[] y = contours.y();
        for (int chain = 0; chain < contours.chainCount(); chain++) {
            int last = contours.chainStarts()[chain + 1] - 1;
            for (int i = contours.chainStarts()[chain] + 1; i <= last; i += 2) {
                int next = Math.min(last, i + 1);
                float dx = x[next] - x[i - 1];
                float dy = y[next] - y[i - 1];
                float length = (float) Math.sqrt(dx * dx + dy * dy);
                float mass = (length > 3 ? 3 : length) * contours.strength()[i];
                float channel = contours.direction()[i] * (CHANNELS / Angles.PI);
                finest.add(x[i], y[i], channel, mass);
                second.add(x[i], y[i], channel, mass);
            }
        }
    }

    /**
     * One grid. Node (i, j) sits at ((i - 1) step, (j - 1) step), and the outermost ring stays empty, so a sample
     * clamped to it reads nothing. A value is mass over step: a line through a node gives about its strength.
     */
    public static final class Grid {
        public final float step;
        public final float[] cells;
        public final int columns;
        public final int rows;
        private final float perPixel;

        private Grid(float step, int width, int height) {
            this.step = step;
            perPixel = 1 / step;
            columns = (int) (width / step) + 4;
            rows = (int) (height / step) + 4;
            cells = new float[columns * rows * CHANNELS + ShapeKernels.PADDING];
        }

        /** A position across, in nodes, held inside the grid. */
        public float column(float x) {
            return within(x * perPixel + 1, columns);
        }

        public float row(float y) {
            return within(y * perPixel + 1, rows);
        }

        private static float within(float at, int nodes) {
            return at > 0 ? (at < nodes - 1.01f ? at : nodes - 1.01f) : 0;
        }

        private void add(float x, float y, float channel, float mass) {
            float column = column(x);
            float row = row(y);
            int left = (int) column;
            int top = (int) row;
            int low = (int) channel;
            float right = column - left;
            float lower = (row - top) * mass * perPixel;
            float upper = mass * perPixel - lower;
            float share = channel - low;
            int node = (top * columns + left) * CHANNELS;
            int first = low & (CHANNELS - 1);
            int second = (low + 1) & (CHANNELS - 1);
            addPair(node, first, second, upper - upper * right, share);
            addPair(node + CHANNELS, first, second, upper * right, share);
            addPair(node + columns * CHANNELS, first, second, lower - lower * right, share);
            addPair(node + (columns + 1) * CHANNELS, first, second, lower * right, share);
        }

        private void addPair(int node, int first, int second, float mass, float share) {
            cells[node + first] += mass - mass * share;
            cells[node + second] += mass * share;
        }

        /** Filtering by (1/2, 1, 1/2) and keeping every other node equals pouring at twice the step. */
        private Grid halved(int width, int height) {
            Grid half = new Grid(2 * step, width, height);
            int stride = columns * CHANNELS;
            float[] line = new float[stride + 4 * CHANNELS];
            for (int row = 1; row < half.rows - 1; row++) {
                Arrays.fill(line, 0);
                for (int from = 2 * row - 2; from <= Math.min(2 * row, rows - 1); from++) {
                    Kernels.get().addScaled(line, 0, cells, from * stride, from == 2 * row - 1 ? 0.5f : 0.25f, stride);
                }
                for (int column = 1; column < half.columns - 1; column++) {
                    int to = (row * half.columns + column) * CHANNELS;
                    int middle = (2 * column - 1) * CHANNELS;
                    for (int k = 0; k < CHANNELS; k++) {
                        int at = middle + k;
                        half.cells[to + k] = line[at] + 0.5f * (line[at - CHANNELS] + line[at + CHANNELS]);
                    }
                }
            }
            return half;
        }
    }
}
