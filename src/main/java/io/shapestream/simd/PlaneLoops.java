package io.shapestream.simd;

/** The inner loops of {@link PlaneKernels}. A {@code count} or {@code width} is a multiple of 16. */
interface PlaneLoops {
    /** Fills the band of {@code out} at row {@code y}; {@code places} comes from {@link Filter#locate}. */
    void convolve(float[] in, int[] places, Filter filter, float floor, Planes out, int y);

    /** Adds to each weight's gradient the sum over all pixels of its input times its output's gradient. */
    void correlate(Planes in, Filter filter, Planes outGradient, float[] weightGradient);

    /** {@code out[x] = factor *} the sum of elements {@code 2x} and {@code 2x + 1} of two rows. */
    void halve(float[] in, int upper, int lower, float factor, float[] out, int outAt, int count);

    /** {@code out[at + x] = max(floor, fine[fineAt + x] + factor * coarse[coarseAt + x / 2])}. */
    void addDoubled(
            float[] fine,
            int fineAt,
            float[] coarse,
            int coarseAt,
            float factor,
            float floor,
            float[] out,
            int at,
            int count);
}
