package io.shapestream.simd;

import java.util.concurrent.atomic.AtomicLong;

/** Finds the pixels on the crests of ridges in a plane of floats. */
public final class RidgeScan {

    /** A maximum counts only if the plane bends at least this sharply there, against its bend the other way. */
    static final float LEAST_BEND = 0.6f;

    /** The same against its slope the other way, which rules out ripples on the flank of a ridge. */
    static final float LEAST_BEND_TO_SLOPE = 0.35f;

    /** A process's first frames are scanned plainly, since vector code crawls until it has been compiled. */
    private static final long PLAIN_PIXELS = 2_000_000;

    private static final AtomicLong PIXELS_SCANNED = new AtomicLong();

    private RidgeScan() {}

    /**
     * Lists the pixels of row y that exceed {@code floor} and are a maximum along the row or the column, where that
     * crosses a ridge. The outermost rows cannot be scanned, and the outermost columns are left out.
     *
     * @param out receives indices into the plane, in rising order
     * @return how many there are
     */
    public static int crests(float[] plane, int width, int y, float floor, int[] out) {
        int from = y * width + 1;
        int to = from + width - 2;
        return isWarm(width) && Kernels.vectorised() && to - from >= VectorRidgeScan.BLOCK
                ? VectorRidgeScan.crests(plane, width, from, to, floor, out)
                : plain(plane, width, from, to, floor, out);
    }

    private static boolean isWarm(int morePixels) {
        return PIXELS_SCANNED.get() > PLAIN_PIXELS || PIXELS_SCANNED.addAndGet(morePixels) > PLAIN_PIXELS;
    }

    static int plain(float[] plane, int width, int from, int to, float floor, int[] out) {
        int found = 0;
        for (int at = from; at < to; at++) {
            float centre = plane[at];
            if (centre > floor) {
                float left = plane[at - 1];
                float right = plane[at + 1];
                float up = plane[at - width];
                float down = plane[at + width];
                if (isCrest(centre, left, right, up, down) || isCrest(centre, up, down, left, right)) {
                    out[found++] = at;
                }
            }
        }
        return found;
    }

    private static boolean isCrest(float centre, float before, float after, float side, float otherSide) {
        float bend = (centre - before) + (centre - after);
        return centre > before
                && centre >= after
                && bend >= LEAST_BEND * ((centre - side) + (centre - otherSide))
                && bend >= LEAST_BEND_TO_SLOPE * Math.abs((centre - side) - (centre - otherSide));
    }
}
