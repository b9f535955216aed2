package io.shapestream.simd;

import java.util.concurrent.atomic.AtomicLong;

/**
 * Plain loops for a process's first frames, and the Vector API from then on. Vector code crawls until it has been
 * compiled, which costs more than it saves on one photo. Both give the same bits, so the change shows in no result.
 */
final class WarmingPlaneLoops implements PlaneLoops {
    /** About three 640x480 frames. */
    private static final long PLAIN_MULTIPLY_ADDS = 900_000_000;

    private static final AtomicLong WORK_DONE = new AtomicLong();

    private PlaneLoops loops = new PlainPlaneLoops();
    private boolean warm;

    @Override
    public void convolve(float[] in, int[] places, Filter filter, float floor, Planes out, int y) {
        if (!warm) {
            long work = (long) filter.taps() * out.channels() * out.width() * Planes.BAND;
            if (WORK_DONE.addAndGet(work) > PLAIN_MULTIPLY_ADDS) {
                useVectors();
            }
        }
        loops.convolve(in, places, filter, floor, out, y);
    }

    /** The two add in different orders here, and only training, which is long, comes this way. */
    @Override
    public void correlate(Planes in, Filter filter, Planes outGradient, float[] weightGradient) {
        useVectors();
        loops.correlate(in, filter, outGradient, weightGradient);
    }

    @Override
    public void halve(float[] in, int upper, int lower, float factor, float[] out, int outAt, int count) {
        loops.halve(in, upper, lower, factor, out, outAt, count);
    }

    @Override
    public void addDoubled(
            float[] fine,
            int fineAt,
            float[] coarse,
            int coarseAt,
            float factor,
            float floor,
            float[] out,
            int at,
            int count) {
        loops.addDoubled(fine, fineAt, coarse, coarseAt, factor, floor, out, at, count);
    }

    private void useVectors() {
        if (!warm) {
            loops = new VectorPlaneLoops();
            warm = true;
        }
    }
}
