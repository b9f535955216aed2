package io.shapestream.image;

import java.util.Arrays;

/** Changes a picture's size or extent. A result that would equal its source is the source itself. */
public final class Resampling {
    private static final int WEIGHT_BITS = 11;
    private static final int ONE = 1 << WEIGHT_BITS;

    private Resampling() {}

    /**
     * The mean of each 2x2 block, so that coordinates halve exactly. An odd last row or column is dropped, unless it is
     * the only one.
     */
    public static Picture halved(Picture picture) {
        int channels = picture.channels();
        int width = Math.max(1, picture.width() / 2);
        int height = Math.max(1, picture.height() / 2);
        if (picture.width() == 1 || picture.height() == 1) {
            return resized(picture, width, height);
        }
        int stride = picture.width() * channels;
        byte[] out = new byte[width * height * channels];
        for (int y = 0; y < height; y++) {
            if (channels == 1) {
                halveGreyRow(picture.samples(), 2 * y * stride, stride, out, y * width, width);
            } else {
                halveColourRow(picture.samples(), 2 * y * stride, stride, out, 3 * y * width, width);
            }
        }
        return new Picture(width, height, channels, out);
    }

    /** The whole picture at another size: by area average along a side that shrinks, linearly along one that grows. */
    public static Picture resized(Picture picture, int width, int height) {
        if (width == picture.width() && height == picture.height()) {
            return picture;
        }
        if (2L * width == picture.width() && 2L * height == picture.height()) {
            return halved(picture);
        }
        int channels = picture.channels();
        byte[] out = samplesFor(width, height, channels);
        Taps across = new Taps(picture.width(), width);
        Taps down = new Taps(picture.height(), height);
        int[] row = new int[picture.width() * channels];
        for (int y = 0; y < height; y++) {
            Arrays.fill(row, 0);
            for (int k = 0; k < down.count; k++) {
                int weight = down.weights[y * down.count + k];
                if (weight != 0) {
                    addRow(picture.samples(), (down.first[y] + k) * row.length, weight, row);
                }
            }
            if (channels == 1) {
                across.applyToGrey(row, out, y * width);
            } else {
                across.applyToColour(row, out, 3 * y * width);
            }
        }
        return new Picture(width, height, channels, out);
    }

    /** A window on the picture. Where it reaches outside, it repeats the nearest pixel. */
    public static Picture cropped(Picture picture, int x, int y, int width, int height) {
        if (x == 0 && y == 0 && width == picture.width() && height == picture.height()) {
            return picture;
        }
        int channels = picture.channels();
        byte[] in = picture.samples();
        byte[] out = samplesFor(width, height, channels);
        int insideFrom = (int) Math.min(width, Math.max(0, -(long) x));
        int insideTo = (int) Math.max(insideFrom, Math.min(width, (long) picture.width() - x));
        for (int j = 0; j < height; j++) {
            int source = (int) Math.max(0, Math.min(picture.height() - 1, (long) y + j)) * picture.width();
            int target = j * width;
            for (int i = 0; i < insideFrom; i++) {
                System.arraycopy(in, source * channels, out, (target + i) * channels, channels);
            }
            if (insideTo > insideFrom) {
                int length = (insideTo - insideFrom) * channels;
                System.arraycopy(
                        in, (source + x + insideFrom) * channels, out, (target + insideFrom) * channels, length);
            }
            for (int i = insideTo; i < width; i++) {
                System.arraycopy(in, (source + picture.width() - 1) * channels, out, (target + i) * channels, channels);
            }
        }
        return new Picture(width, height, channels, out);
    }

    private static byte[] samplesFor(int width, int height, int channels) {
        if (width < 1 || height < 1 || (long) width * height > Integer.MAX_VALUE / channels) {
            throw new IllegalArgumentException("a picture cannot be " + width + "x" + height);
        }
        return new byte[width * height * channels];
    }

    private static void halveGreyRow(byte[] in, int from, int stride, byte[] out, int to, int width) {
        for (int x = 0; x < width; x++) {
            out[to + x] = blockMean(in, from + 2 * x, 1, stride);
        }
    }

    private static void halveColourRow(byte[] in, int from, int stride, byte[] out, int to, int width) {
        for (int x = 0; x < width; x++) {
            out[to + 3 * x] = blockMean(in, from + 6 * x, 3, stride);
            out[to + 3 * x + 1] = blockMean(in, from + 6 * x + 1, 3, stride);
            out[to + 3 * x + 2] = blockMean(in, from + 6 * x + 2, 3, stride);
        }
    }

    private static byte blockMean(byte[] in, int at, int right, int below) {
        int top = (in[at] & 0xff) + (in[at + right] & 0xff);
        int bottom = (in[at + below] & 0xff) + (in[at + below + right] & 0xff);
        return (byte) ((top + bottom + 2) >> 2);
    }

    private static void addRow(byte[] in, int from, int weight, int[] sums) {
        for (int i = 0; i < sums.length; i++) {
            sums[i] += weight * (in[from + i] & 0xff);
        }
    }

    /** For each new pixel along one side, {@code count} old pixels in a row and their weights, which sum to ONE. */
    private static final class Taps {
        private static final int HALF = ONE * ONE / 2;

        final int count;
        final int[] first;
        final int[] weights;

        Taps(int oldSize, int newSize) {
            double step = (double) oldSize / newSize;
            // Linear interpolation is the area average over a window that is one old pixel wide.
            double window = Math.max(1, step);
            count = Math.min(oldSize, (int) Math.ceil(window) + 1);
            first = new int[newSize];
            weights = new int[newSize * count];
            for (int i = 0; i < newSize; i++) {
                double start = Math.max(0, Math.min(oldSize - window, (i + 0.5) * step - window / 2));
                first[i] = Math.min((int) start, oldSize - count);
                int given = 0;
                for (int k = 0; k < count; k++) {
                    double covered = Math.max(0, Math.min(1, (first[i] + k + 1 - start) / window));
                    int total = (int) Math.round(covered * ONE);
                    weights[i * count + k] = total - given;
                    given = total;
                }
            }
        }

        void applyToGrey(int[] row, byte[] out, int to) {
            for (int x = 0; x < first.length; x++) {
                int sum = HALF;
                for (int k = 0; k < count; k++) {
                    sum += weights[x * count + k] * row[first[x] + k];
                }
                out[to + x] = (byte) (sum >> (2 * WEIGHT_BITS));
            }
        }

        void applyToColour(int[] row, byte[] out, int to) {
            for (int x = 0; x < first.length; x++) {
                int luma = HALF;
                int blue = HALF;
                int red = HALF;
                for (int k = 0; k < count; k++) {
                    int weight = weights[x * count + k];
                    int at = 3 * (first[x] + k);
                    luma += weight * row[at];
                    blue += weight * row[at + 1];
                    red += weight * row[at + 2];
                }
                out[to + 3 * x] = (byte) (luma >> (2 * WEIGHT_BITS));
                out[to + 3 * x + 1] = (byte) (blue >> (2 * WEIGHT_BITS));
                out[to + 3 * x + 2] = (byte) (red >> (2 * WEIGHT_BITS));
            }
        }
    }
}
