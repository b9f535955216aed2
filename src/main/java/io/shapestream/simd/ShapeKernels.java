package io.shapestream.simd;

/** The hot loops of encoding and pooling. Stateless, so threads can share it. */
public interface ShapeKernels {
    /** Directions in a cell of oriented strength. */
    int CHANNELS = 8;

    /** Spare numbers that an array of cells needs at its end: a vector may be wider than a cell. */
    int PADDING = 16;

    ShapeKernels FASTEST = Kernels.vectorised() ? VectorShapeKernels.create() : new PlainShapeKernels();

    /**
     * For each site, {@code scale} times the distance to the nearest of the points. The number of sites is a multiple
     * of 16.
     */
    void nearest(float[] siteX, float[] siteY, float[] pointX, float[] pointY, float scale, float[] out, int outOff);

    /**
     * Samples a grid of cells bilinearly. Sample i lies right of and below the cell that starts at {@code offsets[i]},
     * by the fractions {@code fx[i]} and {@code fy[i]}. Its channels are written twice over, from {@code 16 * i}, so
     * that a turn of the channels is a shifted read.
     */
    void sample(float[] grid, int rowStride, int[] offsets, float[] fx, float[] fy, int count, float[] doubled);

    /**
     * Turns the channels of each sample: output channel k is the square root of {@code first} times channel
     * {@code k + shift} plus {@code second} times the next one. {@code shift} is 0 to 7.
     */
    void turnedRoots(float[] doubled, int count, int shift, float first, float second, float[] out, int outOff);
}
