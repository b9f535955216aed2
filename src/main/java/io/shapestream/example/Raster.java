package io.shapestream.example;

import io.shapestream.image.Picture;
import java.util.Arrays;
import java.util.function.IntPredicate;
import java.util.function.IntToDoubleFunction;

/** A grid of numbers, row after row, with the grey-scale morphology that reading an example needs. */
final class Raster {
    private static final int LEVELS = 256;
    private static final int MOST_SWEEPS = 12;

    final int width;
    final int height;
    final float[] values;

    /** Takes each value from its index. */
    Raster(int width, int height, IntToDoubleFunction value) {
        this.width = width;
        this.height = height;
        values = new float[width * height];
        for (int i = 0; i < values.length; i++) {
            values[i] = (float) value.applyAsDouble(i);
        }
    }

    /** Another of the same size. */
    Raster with(IntToDoubleFunction value) {
        return new Raster(width, height, value);
    }

    Bitmap where(IntPredicate test) {
        return new Bitmap(width, height, test);
    }

    /** The value in the cell that holds x, y, or in the nearest. */
    float at(double x, double y) {
        return values[cell(x, y)];
    }

    int cell(double x, double y) {
        return Math.max(0, Math.min(height - 1, (int) y)) * width + Math.max(0, Math.min(width - 1, (int) x));
    }

    Raster negated() {
        return with(i -> -values[i]);
    }

    /** The mean of each 3x3 block. */
    Raster blurred() {
        Raster across = with(i -> (at(i % width - 1, row(i)) + values[i] + at(i % width + 1, row(i))) / 3);
        return with(i -> (across.at(i % width, row(i) - 1) + across.values[i] + across.at(i % width, row(i) + 1)) / 3);
    }

    /** The largest value within {@code radius} cells along both axes. */
    Raster dilated(int radius) {
        float[] from = values.clone();
        Raster out = with(i -> values[i]);
        for (int reached = 0; reached < radius; ) {
            int step = Math.min(reached + 1, radius - reached);
            spread(out.values, from, step, 0);
            spread(from, out.values, 0, step);
            reached += step;
        }
        return out;
    }

    /** How far each value stands above its surroundings, for peaks and ridges less than about two radii wide. */
    Raster topHat(int radius) {
        Raster opened = negated().dilated(radius).negated().dilated(radius);
        return with(i -> values[i] - opened.values[i]);
    }

    /** How far each value stands above the highest pass that leads to the border; hills of any width count. */
    Raster prominence() {
        Bitmap border = where(i -> true).border();
        Raster pass = with(i -> border.set[i] ? values[i] : -Float.MAX_VALUE);
        boolean changed = true;
        for (int sweep = 0; sweep < MOST_SWEEPS && changed; sweep++) {
            changed = false;
            int direction = sweep % 2 == 0 ? 1 : -1;
            for (int k = 0, i = direction > 0 ? 0 : values.length - 1; k < values.length; k++, i += direction) {
                if (!border.set[i]) {
                    float reached = Math.max(pass.values[i - direction], pass.values[i - direction * width]);
                    if (Math.min(reached, values[i]) > pass.values[i]) {
                        pass.values[i] = Math.min(reached, values[i]);
                        changed = true;
                    }
                }
            }
        }
        return with(i -> values[i] - pass.values[i]);
    }

    /**
     * The best division of the values into low and high (Otsu, 1979).
     *
     * @param clarity the share of the variance that the division explains, 0..1
     */
    record Split(double low, double high, double clarity) {
        double middle() {
            return (low + high) / 2;
        }
    }

    Split split() {
        float least = Float.MAX_VALUE;
        float most = -Float.MAX_VALUE;
        for (float value : values) {
            least = Math.min(least, value);
            most = Math.max(most, value);
        }
        double step = Math.max(1e-6, (most - least) / (LEVELS - 1.0));
        double[] counts = new double[LEVELS];
        double sum = 0;
        double squares = 0;
        for (float value : values) {
            int level = (int) Math.round((value - least) / step);
            counts[level]++;
            sum += level;
            squares += level * level;
        }
        double scatter = squares - sum * sum / values.length;
        Split best = new Split(least, least, 0);
        double lowCount = 0;
        double lowSum = 0;
        for (int level = 0; level < LEVELS && lowCount + counts[level] < values.length; level++) {
            lowCount += counts[level];
            lowSum += counts[level] * level;
            double low = lowSum / lowCount;
            double high = (sum - lowSum) / (values.length - lowCount);
            double clarity = lowCount * (1 - lowCount / values.length) * (high - low) * (high - low) / scatter;
            if (clarity > best.clarity) {
                best = new Split(least + low * step, least + high * step, clarity);
            }
        }
        return best;
    }

    /** A grey picture in which 1 is white. */
    Picture toPicture() {
        byte[] grey = new byte[values.length];
        for (int i = 0; i < grey.length; i++) {
            grey[i] = (byte) Math.round(255 * Math.max(0, Math.min(1, values[i])));
        }
        return new Picture(width, height, 1, grey);
    }

    /** The value that this share of the chosen cells lie below; zero if none is chosen. */
    float quantile(IntPredicate chosen, double share) {
        float[] sorted = new float[values.length];
        int count = 0;
        for (int i = 0; i < values.length; i++) {
            if (chosen.test(i)) {
                sorted[count++] = values[i];
            }
        }
        Arrays.sort(sorted, 0, count);
        return sorted[(int) (share * Math.max(0, count - 1))];
    }

    private int row(int cell) {
        return cell / width;
    }

    private void spread(float[] in, float[] out, int dx, int dy) {
        for (int y = 0; y < height; y++) {
            int above = Math.max(0, y - dy) * width;
            int below = Math.min(height - 1, y + dy) * width;
            for (int x = 0; x < width; x++) {
                float neighbours = Math.max(in[above + Math.max(0, x - dx)], in[below + Math.min(width - 1, x + dx)]);
                out[y * width + x] = Math.max(in[y * width + x], neighbours);
            }
        }
    }
}
