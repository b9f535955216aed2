package io.shapestream.encoding;

import java.util.Arrays;

/** The arcs that may become fragments: each runs between two critical points and holds at least one more. */
final class Spans {
    /** Pixels that a critical point must stand out by, for fine, middling and coarse cuts of one curve. */
    private static final float[] TOLERANCES = {2, 4.5f, 10};

    private static final int MOST_PIECES = 5;
    private static final int LEAST_KNOTS = 10;

    private final Splines splines;

    /** First knot in the high half, last knot in the low half, so that they sort along the curves. */
    private long[] spans = new long[1024];

    private int count;

    /** Keeps the longest and strongest arcs if there are more than {@code most}. */
    Spans(Splines splines, int most) {
        this.splines = splines;
        CriticalPoints points = new CriticalPoints(splines);
        for (int curve = 0; curve < splines.count; curve++) {
            int firstOfCurve = count;
            points.find(curve);
            for (float tolerance : TOLERANCES) {
                points.thin(tolerance);
                addAll(points, splines.periods[curve] > 0);
            }
            dropRepeats(firstOfCurve);
        }
        if (count > most) {
            keepSalient(most);
        }
    }

    int count() {
        return count;
    }

    int from(int i) {
        return (int) (spans[i] >> 32);
    }

    int to(int i) {
        return (int) spans[i];
    }

    /** Mean boundary strength along an arc. */
    float strength(int i) {
        return (splines.strengthSum[to(i)] - splines.strengthSum[from(i)]) / (to(i) - from(i));
    }

    private void addAll(CriticalPoints points, boolean closed) {
        for (int first = 0; first < points.pieces(); first++) {
            int longest = Math.min(MOST_PIECES, closed ? points.pieces() : points.pieces() - first);
            for (int pieces = 2; pieces <= longest; pieces++) {
                int from = points.knot(first);
                int to = points.knot(first + pieces);
                if (to - from >= LEAST_KNOTS) {
                    if (count == spans.length) {
                        spans = Arrays.copyOf(spans, 2 * count);
                    }
                    spans[count++] = (long) from << 32 | to;
                }
            }
        }
    }

    private void dropRepeats(int first) {
        Arrays.sort(spans, first, count);
        int kept = first;
        for (int i = first; i < count; i++) {
            if (i == first || spans[i] != spans[kept - 1]) {
                spans[kept++] = spans[i];
            }
        }
        count = kept;
    }

    private void keepSalient(int most) {
        float[] salience = new float[count];
        for (int i = 0; i < count; i++) {
            salience[i] = strength(i) * (float) Math.sqrt(to(i) - from(i));
        }
        float[] sorted = salience.clone();
        Arrays.sort(sorted);
        int kept = 0;
        for (int i = 0; i < count && kept < most; i++) {
            if (salience[i] >= sorted[count - most]) {
                spans[kept++] = spans[i];
            }
        }
        count = kept;
    }
}
