package io.shapestream.simd;

import java.util.Arrays;

/**
 * Rows of a many-channel {@code float} image, laid out for {@link PlaneKernels}: each row holds its channels one after
 * the other, and zeros lie all round, so that a convolution needs no test at the border. A tall image can keep only its
 * latest rows, in a ring. Not for sharing between threads.
 */
public final class Planes {
    /** How far outside the image a kernel may look, in pixels. */
    public static final int REACH = 2;

    /** Kernels work on this many rows at once. */
    public static final int BAND = 4;

    /** Kernels work on whole vectors, of at most this many lanes. */
    private static final int WIDEST = 16;

    private final int channels;
    private float[] values = new float[0];
    private int width;
    private int height;
    private int rowsKept;
    private int channelStride;

    public Planes(int channels) {
        this.channels = channels;
    }

    /** Sets the size, reusing the memory. The values are then undefined. */
    public Planes resize(int newWidth, int newHeight, int leastRowsKept) {
        int rows = roundUp(Math.min(leastRowsKept, newHeight), BAND);
        if (newWidth != width || rows != rowsKept) {
            width = newWidth;
            rowsKept = rows;
            channelStride = paddedWidth() + WIDEST;
            int length = (rows + 2 * REACH) * rowStride() + 2 * WIDEST;
            if (values.length < length) {
                values = new float[length];
            } else {
                Arrays.fill(values, 0, length, 0);
            }
        }
        height = newHeight;
        return this;
    }

    public int channels() {
        return channels;
    }

    public int width() {
        return width;
    }

    public int height() {
        return height;
    }

    /** The values themselves; see {@link #row}. */
    public float[] values() {
        return values;
    }

    /** Where channel 0 of row {@code y} starts in {@link #values}. Rows outside the image are zeros, and read only. */
    public int row(int y) {
        return WIDEST + (y < 0 || y >= height ? 0 : (REACH + y % rowsKept) * rowStride());
    }

    /** The step from one channel of a row to the next. */
    public int channelStride() {
        return channelStride;
    }

    int rowStride() {
        return channels * channelStride;
    }

    int paddedWidth() {
        return roundUp(width, WIDEST);
    }

    /** Restores the zeros that whole-vector writes to the band at row {@code y} ran over. */
    void clearOverrun(int y) {
        int padded = paddedWidth();
        int lines = BAND * channels;
        int inside = Math.min(BAND, height - y) * channels;
        for (int line = padded == width ? inside : 0, top = row(y); line < lines; line++) {
            int at = top + line * channelStride;
            Arrays.fill(values, line < inside ? at + width : at, at + padded, 0);
        }
    }

    private static int roundUp(int value, int step) {
        return (value + step - 1) / step * step;
    }
}
