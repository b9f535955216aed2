package io.shapestream.geometry;

import java.util.Arrays;

/** Orders indices by a float score, without boxing. */
public final class Ranking {
    private static final int BUCKETS = 256;

    private Ranking() {}

    /** The indices of the highest {@code most} of the first {@code count} scores, best first; ties keep their order. */
    public static int[] best(float[] scores, int count, int most) {
        int lowest = Integer.MAX_VALUE;
        int highest = Integer.MIN_VALUE;
        for (int i = 0; i < count; i++) {
            lowest = Math.min(lowest, rank(scores[i]));
            highest = Math.max(highest, rank(scores[i]));
        }
        // A histogram finds a bar that few more than the wanted ones pass, and only those are sorted.
        int shift = Math.max(0, Long.SIZE - Long.numberOfLeadingZeros((long) highest - lowest) - 8);
        int[] histogram = new int[BUCKETS];
        for (int i = 0; i < count; i++) {
            histogram[(rank(scores[i]) - lowest) >>> shift]++;
        }
        int passing = 0;
        int buckets = 0;
        while (passing < Math.min(most, count)) {
            passing += histogram[buckets++];
        }
        long[] keys = new long[passing + 1];
        for (int i = 0, kept = 0; i < count; i++) {
            keys[kept] = (long) rank(scores[i]) << 32 | i;
            kept += (((rank(scores[i]) - lowest) >>> shift) - buckets) >>> 31;
        }
        Arrays.sort(keys, 0, passing);
        int[] indices = new int[Math.min(most, count)];
        for (int i = 0; i < indices.length; i++) {
            indices[i] = (int) keys[i];
        }
        return indices;
    }

    /** An integer that falls as the score rises. */
    private static int rank(float score) {
        int bits = Float.floatToRawIntBits(-score);
        return bits ^ (bits >> 31 >>> 1);
    }
}
