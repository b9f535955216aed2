package io.shapestream.simd;

/**
 * The steps of a convolutional network. Most fill one band of their output: the {@link Planes#BAND} rows from a row
 * {@code y} that is a multiple of that. Holds scratch memory, so each thread needs its own.
 */
public final class PlaneKernels {
    /** The floor that leaves values as they are; a floor of zero is a rectifier. */
    public static final float NO_FLOOR = -Float.MAX_VALUE;

    private final PlaneLoops loops;
    private int[] places = new int[0];

    public PlaneKernels() {
        this(Kernels.vectorised() ? new WarmingPlaneLoops() : new PlainPlaneLoops());
    }

    PlaneKernels(PlaneLoops loops) {
        this.loops = loops;
    }

    /** Convolves, and raises the results to {@code floor}. */
    public void convolve(Planes in, Filter filter, float floor, Planes out, int y) {
        if (places.length < filter.taps() * Planes.BAND) {
            places = new int[filter.taps() * Planes.BAND];
        }
        filter.locate(in, y, places);
        loops.convolve(in.values(), places, filter, floor, out, y);
        out.clearOverrun(y);
    }

    /**
     * Adds the gradient of a whole convolution's weights, but not of its biases, to {@code weightGradient}, in the
     * order of {@link Filter#set}. Both planes must keep all their rows.
     */
    public void correlate(Planes in, Filter filter, Planes outGradient, float[] weightGradient) {
        loops.correlate(in, filter, outGradient, weightGradient);
    }

    /** Each output is {@code factor} times the sum of a 2x2 square. */
    public void halve(Planes in, float factor, Planes out, int y) {
        for (int row = y; row < Math.min(y + Planes.BAND, out.height()); row++) {
            int upper = in.row(2 * row);
            int lower = in.row(2 * row + 1);
            int at = out.row(row);
            for (int channel = 0; channel < out.channels(); channel++) {
                int from = channel * in.channelStride();
                int to = at + channel * out.channelStride();
                loops.halve(in.values(), upper + from, lower + from, factor, out.values(), to, out.paddedWidth());
            }
        }
        out.clearOverrun(y);
    }

    /**
     * Adds to {@code fine}, which may be {@code out} itself, {@code factor} times {@code coarse} at twice its size, and
     * raises the results to {@code floor}.
     */
    public void addDoubled(Planes fine, Planes coarse, float factor, float floor, Planes out, int y) {
        for (int row = y; row < Math.min(y + Planes.BAND, out.height()); row++) {
            int fineAt = fine.row(row);
            int coarseAt = coarse.row(row / 2);
            int at = out.row(row);
            for (int channel = 0; channel < out.channels(); channel++) {
                loops.addDoubled(
                        fine.values(),
                        fineAt + channel * fine.channelStride(),
                        coarse.values(),
                        coarseAt + channel * coarse.channelStride(),
                        factor,
                        floor,
                        out.values(),
                        at + channel * out.channelStride(),
                        out.paddedWidth());
            }
        }
        out.clearOverrun(y);
    }
}
