package io.shapestream.encoding;

/**
 * The curvature maxima of one spline, and the ends of an open one. Noise makes many, so they are thinned out at rising
 * tolerances: a point goes when it lies close to the line between its neighbours. Reused from curve to curve.
 */
final class CriticalPoints {
    private final Splines splines;
    private int[] knots = new int[64];
    private float[] prominence = new float[64];
    private int count;
    private int period;

    CriticalPoints(Splines splines) {
        this.splines = splines;
    }

    void find(int curve) {
        int start = splines.starts[curve];
        int last = splines.starts[curve + 1] - 1;
        period = splines.periods[curve];
        if (knots.length <= last - start + 1) {
            knots = new int[2 * (last - start + 1)];
            prominence = new float[knots.length];
        }
        count = 0;
        if (period == 0) {
            knots[count++] = start;
        }
        int end = period == 0 ? last - 1 : start + period + 2;
        for (int i = start + 2; i < end; i++) {
            float here = curvature(i);
            if (here > curvature(i - 1) && here >= curvature(i + 1)) {
                knots[count++] = i;
            }
        }
        if (period == 0) {
            knots[count++] = last;
        } else {
            foldIntoFirstRound(start);
        }
    }

    int count() {
        return count;
    }

    /** How many pieces the points cut the curve into. */
    int pieces() {
        return period == 0 ? count - 1 : count;
    }

    /** The knot of point i. On a closed curve, i may run on into a second round. */
    int knot(int i) {
        return i < count ? knots[i] : knots[i - count] + period;
    }

    /** Drops the least prominent points until each of the rest stands {@code tolerance} pixels out. */
    void thin(float tolerance) {
        int before;
        do {
            before = count;
            if (count > (period == 0 ? 2 : 3)) {
                dropLocallyLeast(tolerance);
            }
        } while (count < before);
    }

    private void dropLocallyLeast(float tolerance) {
        for (int i = 0; i < count; i++) {
            boolean end = period == 0 && (i == 0 || i == count - 1);
            prominence[i] = end ? Float.MAX_VALUE : standsOut(knots[previous(i)], knots[i], knots[next(i)]);
        }
        int kept = 0;
        for (int i = 0; i < count; i++) {
            float own = prominence[i];
            if (own >= tolerance || own >= prominence[previous(i)] || own > prominence[next(i)]) {
                knots[kept++] = knots[i];
            }
        }
        count = kept;
    }

    private int previous(int i) {
        return i == 0 ? count - 1 : i - 1;
    }

    private int next(int i) {
        return i == count - 1 ? 0 : i + 1;
    }

    /** The distance from knot b to the segment from a to c. */
    private float standsOut(int a, int b, int c) {
        float chordX = splines.x[c] - splines.x[a];
        float chordY = splines.y[c] - splines.y[a];
        float dx = splines.x[b] - splines.x[a];
        float dy = splines.y[b] - splines.y[a];
        float along = (dx * chordX + dy * chordY) / (chordX * chordX + chordY * chordY + 1e-6f);
        along = along < 0 ? 0 : along > 1 ? 1 : along;
        dx -= along * chordX;
        dy -= along * chordY;
        return (float) Math.sqrt(dx * dx + dy * dy);
    }

    private float curvature(int i) {
        return Math.abs(splines.heading[i + 1] - splines.heading[i - 1]);
    }

    /** The search runs two knots into the second round; a maximum there belongs at the front. */
    private void foldIntoFirstRound(int start) {
        if (count > 0 && knots[count - 1] >= start + period) {
            int first = knots[count - 1] - period;
            System.arraycopy(knots, 0, knots, 1, count - 1);
            knots[0] = first;
        }
    }
}
