package io.shapestream.encoding;

import io.shapestream.contour.Contours;
import io.shapestream.geometry.Angles;
import io.shapestream.geometry.Polyline;
import java.util.Arrays;

/**
 * A smoothed cubic B-spline through each chain that is long enough to hold a fragment, sampled at its knots. All the
 * curves lie in one run of arrays. A closed curve is stored twice round, so that every arc of it is one range.
 */
final class Splines {
    /** Pixels between knots, near enough. */
    static final float STEP = 2;

    /** A chain with fewer points holds no fragment. */
    private static final int LEAST_POINTS = 12;

    int count;
    /** Curve c holds the knots from starts[c] up to starts[c + 1]. */
    final int[] starts;
    /** Knots once round a closed curve; 0 for an open one. */
    final int[] periods;

    float[] x;
    float[] y;
    /** The tangent's angle, unwrapped, so that its differences are curvature. */
    float[] heading;
    /** Running sum of boundary strength. */
    float[] strengthSum;

    Splines(Contours contours) {
        starts = new int[contours.chainCount() + 1];
        periods = new int[contours.chainCount()];
        x = new float[contours.pointCount() * 2 / 3 + 16];
        y = new float[x.length];
        heading = new float[x.length];
        strengthSum = new float[x.length];
        for (int c = 0; c < contours.chainCount(); c++) {
            int from = contours.chainStarts()[c];
            int last = contours.chainStarts()[c + 1] - 1;
            if (last - from + 1 >= LEAST_POINTS) {
                add(contours, from, last);
            }
        }
    }

    Polyline curve(int from, int to) {
        float[] xy = new float[2 * (to - from + 1)];
        for (int i = from; i <= to; i++) {
            xy[2 * (i - from)] = x[i];
            xy[2 * (i - from) + 1] = y[i];
        }
        return Polyline.of(xy);
    }

    private void add(Contours contours, int from, int last) {
        float[] px = contours.x();
        float[] py = contours.y();
        float length = 0;
        for (int i = from; i < last; i++) {
            length += step(px, py, i);
        }
        int steps = Math.round(length / STEP);
        if (steps < 4) {
            return;
        }
        boolean closed = px[from] == px[last] && py[from] == py[last];
        int start = starts[count];
        int end = start + (closed ? 2 * steps : steps) + 1;
        reserve(end);
        placeControlPoints(contours, from, last, length / steps, start, steps);
        if (closed) {
            for (float[] values : new float[][] {x, y, strengthSum}) {
                System.arraycopy(values, start, values, start + steps, steps + 1);
            }
        }
        for (int pass = 0; pass < 2; pass++) {
            smooth(x, start, end, closed);
            smooth(y, start, end, closed);
        }
        measure(start, end);
        periods[count] = closed ? steps : 0;
        starts[++count] = end;
    }

    private void placeControlPoints(Contours contours, int from, int last, float spacing, int start, int steps) {
        float[] px = contours.x();
        float[] py = contours.y();
        int i = from;
        float passed = 0;
        float step = step(px, py, i);
        for (int k = 0; k <= steps; k++) {
            while (i < last - 1 && passed + step < k * spacing) {
                passed += step;
                step = step(px, py, ++i);
            }
            float t = (k * spacing - passed) / (step + 1e-6f);
            x[start + k] = px[i] + t * (px[i + 1] - px[i]);
            y[start + k] = py[i] + t * (py[i + 1] - py[i]);
            strengthSum[start + k] = contours.strength()[i];
        }
    }

    /** A uniform cubic B-spline passes each knot at (1, 4, 1) / 6 of the control points around it. */
    private static void smooth(float[] values, int start, int end, boolean closed) {
        float previous = values[start];
        if (closed) {
            values[start] = (values[end - 2] + 4 * previous + values[start + 1]) / 6;
        }
        for (int i = start + 1; i < end - 1; i++) {
            float here = values[i];
            values[i] = (previous + 4 * here + values[i + 1]) * (1f / 6);
            previous = here;
        }
        if (closed) {
            values[end - 1] = values[start];
        }
    }

    private void measure(int start, int end) {
        for (int i = start; i < end; i++) {
            int before = Math.max(start, i - 1);
            int after = Math.min(end - 1, i + 1);
            float angle = Angles.of(x[after] - x[before], y[after] - y[before]);
            heading[i] = i == start ? angle : heading[before] + Angles.wrap(angle - heading[before]);
            strengthSum[i] += i == start ? 0 : strengthSum[before];
        }
    }

    private static float step(float[] px, float[] py, int i) {
        float dx = px[i + 1] - px[i];
        float dy = py[i + 1] - py[i];
        return (float) Math.sqrt(dx * dx + dy * dy);
    }

    /** One spare knot lets interpolation read past the last without a test. */
    private void reserve(int end) {
        if (end + 1 > x.length) {
            int size = end + end / 2;
            x = Arrays.copyOf(x, size);
            y = Arrays.copyOf(y, size);
            heading = Arrays.copyOf(heading, size);
            strengthSum = Arrays.copyOf(strengthSum, size);
        }
    }
}
