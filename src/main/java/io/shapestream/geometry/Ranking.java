package io.shapestream.geometry;

import java.util.Arrays;

/** Orders indices by a float score, without boxing. */
public final class Ranking {
    private Ranking() {}

    /** The indices of the highest {@code most} of the first {@code count} scores, best first; ties keep their order. */
    public static int[] best(float[] scores, int count, int most) {
        int size = Math.min(most, count);
        // The keys kept so far, as a heap with the worst on top. A lower key is a higher score.
        long[] heap = new long[size];
        Arrays.fill(heap, Long.MAX_VALUE);
        for (int i = 0; i < count && size > 0; i++) {
            int bits = Float.floatToRawIntBits(-scores[i]);
            long key = (long) (bits ^ (bits >> 31 >>> 1)) << 32 | i;
            if (key < heap[0]) {
                replaceTop(heap, key);
            }
        }
        Arrays.sort(heap);
        int[] indices = new int[size];
        for (int i = 0; i < size; i++) {
            indices[i] = (int) heap[i];
        }
        return indices;
    }

    private static void replaceTop(long[] heap, long key) {
        int at = 0;
        for (int child = 1; child < heap.length; child = 2 * at + 1) {
            if (child + 1 < heap.length && heap[child + 1] > heap[child]) {
                child++;
            }
            if (heap[child] <= key) {
                break;
            }
            heap[at] = heap[child];
            at = child;
        }
        heap[at] = key;
    }
}
