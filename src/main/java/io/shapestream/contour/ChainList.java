package io.shapestream.contour;

import java.util.Arrays;

/** Gathers traced chains, drops the specks among them, and lays the rest out as {@link Contours}. */
final class ChainList {
    /** A chain of fewer points is a speck unless its strengths add up to {@link #SPECK_STRENGTH}. */
    private static final int SPECK_POINTS = 8;

    private static final float SPECK_STRENGTH = 0.8f;
    private static final int FEWEST_POINTS = 3;

    /** A tangent runs between the points this far before and after. */
    private static final int TANGENT_SPAN = 2;

    private static final float PI = (float) Math.PI;

    private int[] members = new int[1024];
    private int[] starts = new int[64];
    private int chainCount;

    void clear() {
        chainCount = 0;
    }

    /** Takes the first {@code length} entries of {@code chain}, which are indices of points. */
    void add(RidgePoints points, int[] chain, int length) {
        if (isSpeck(points, chain, length)) {
            return;
        }
        int start = starts[chainCount];
        if (start + length > members.length) {
            members = Arrays.copyOf(members, start + length + start / 2);
        }
        if (chainCount + 2 > starts.length) {
            starts = Arrays.copyOf(starts, 2 * starts.length);
        }
        System.arraycopy(chain, 0, members, start, length);
        starts[++chainCount] = start + length;
    }

    Contours toContours(RidgePoints points, int width, int height) {
        int count = starts[chainCount];
        float[] x = new float[count];
        float[] y = new float[count];
        float[] strength = new float[count];
        float[] direction = new float[count];
        for (int i = 0; i < count; i++) {
            int p = members[i];
            x[i] = points.x[p];
            y[i] = points.y[p];
            strength[i] = points.strength[p];
        }
        for (int c = 0; c < chainCount; c++) {
            tangents(x, y, starts[c], starts[c + 1] - 1, direction);
        }
        return new Contours(width, height, x, y, strength, direction, Arrays.copyOf(starts, chainCount + 1));
    }

    private static boolean isSpeck(RidgePoints points, int[] chain, int length) {
        if (length >= SPECK_POINTS) {
            return false;
        }
        float total = 0;
        for (int i = 0; i < length; i++) {
            total += points.strength[chain[i]];
        }
        return length < FEWEST_POINTS || total < SPECK_STRENGTH;
    }

    private void tangents(float[] x, float[] y, int first, int last, float[] direction) {
        int loop = members[first] == members[last] ? last - first : 0;
        for (int i = first; i <= last; i++) {
            int before = i - TANGENT_SPAN;
            int after = i + TANGENT_SPAN;
            if (before < first) {
                before = Math.max(first, before + loop);
            }
            if (after > last) {
                after = Math.min(last, after - loop);
            }
            direction[i] = direction(x[after] - x[before], y[after] - y[before]);
        }
    }

    /** The angle of a line, from 0 up to but not including pi, within 0.001. Math.atan2 would cost more than linking. */
    static float direction(float dx, float dy) {
        float absX = Math.abs(dx);
        float absY = Math.abs(dy);
        float t = (absY - absX) / (absY + absX + Float.MIN_NORMAL);
        float fromDiagonal = t * (0.995354f + t * t * (-0.288679f + t * t * 0.079331f));
        float fromUpright = Math.abs(PI / 4 - fromDiagonal);
        return PI / 2 - Math.copySign(0.9995f * fromUpright, dx * dy);
    }
}
