package io.shapestream.encoding;

import io.shapestream.geometry.Angles;
import io.shapestream.simd.ShapeKernels;

/**
 * Finds an arc's own frame and writes its descriptors. The frame's origin is the centroid, its unit the root mean
 * square radius, and its x axis runs from the centroid of the first half to that of the second, which stays well
 * defined when the ends nearly meet. One thread's scratch.
 */
final class Describer {
    private static final int POINTS = 16;
    private static final int SAMPLES = Descriptor.CURVATURE.to;
    private static final float CURVATURE_WEIGHT = 1f / 8;
    private static final float ASPECT_WEIGHT = 0.5f;
    private static final float DISTANCE_WEIGHT = 0.5f;
    private static final float[] SITE_X = new float[32];
    private static final float[] SITE_Y = new float[32];

    static {
        for (int row = 0; row < 5; row++) {
            for (int column = 0; column < 6; column++) {
                SITE_X[6 * row + column] = (column - 2.5f) * 0.65f;
                SITE_Y[6 * row + column] = (row - 2) * 0.55f;
            }
        }
    }

    private final Splines splines;
    private final float[] u = new float[POINTS];
    private final float[] v = new float[POINTS];

    float x;
    float y;
    float size;
    float width;
    float height;
    /** How far the middle of the arc bulges to one side of its ends; near 0 for an S. */
    float bulge;

    private float cos;
    private float sin;
    private int first;
    private int last;

    Describer(Splines splines) {
        this.splines = splines;
    }

    /** Frames the arc between two knots, walked in the direction that puts its bulge on the positive side. */
    void frame(int from, int to) {
        first = from;
        last = to;
        samplePoints();
        float axisX = 0;
        float axisY = 0;
        float spread = 0;
        for (int i = 0; i < POINTS; i++) {
            u[i] -= x;
            v[i] -= y;
            axisX += i < POINTS / 2 ? -u[i] : u[i];
            axisY += i < POINTS / 2 ? -v[i] : v[i];
            spread += u[i] * u[i] + v[i] * v[i];
        }
        size = (float) Math.sqrt(spread / POINTS) + 1e-6f;
        float axis = (float) Math.sqrt(axisX * axisX + axisY * axisY) + 1e-6f;
        cos = axisX / axis;
        sin = axisY / axis;
        intoOwnFrame();
        if (bulge < 0) {
            reverse();
        }
    }

    /** Walks the arc from its other end, which turns the frame half round. */
    void reverse() {
        int end = first;
        first = last;
        last = end;
        cos = -cos;
        sin = -sin;
        bulge = -bulge;
        for (int i = 0; i < POINTS; i++) {
            u[i] = -u[i];
            v[i] = -v[i];
        }
    }

    float angle() {
        return Angles.of(cos, sin);
    }

    void describe(float[] out, int offset) {
        float[] heading = splines.heading;
        float stride = (last - first) / (float) SAMPLES;
        int base = Math.min(first, last);
        float sum = 0;
        for (int i = 0; i < SAMPLES; i++) {
            float at = first - base + (i + 0.5f) * stride;
            int knot = (int) at;
            float value = heading[base + knot] + (at - knot) * (heading[base + knot + 1] - heading[base + knot]);
            out[offset + i] = value;
            sum += value;
        }
        float mean = sum / SAMPLES;
        for (int i = 0; i < SAMPLES; i++) {
            out[offset + i] = (out[offset + i] - mean) * CURVATURE_WEIGHT;
        }
        // The kernel fills 32 sites; the aspect then takes the place of the two spare ones.
        ShapeKernels.FASTEST.nearest(SITE_X, SITE_Y, u, v, DISTANCE_WEIGHT, out, offset + Descriptor.DISTANCE.from);
        out[offset + Descriptor.ASPECT.from] = width * ASPECT_WEIGHT;
        out[offset + Descriptor.ASPECT.from + 1] = height * ASPECT_WEIGHT;
    }

    private void samplePoints() {
        float stride = (last - first) / (float) POINTS;
        float sumX = 0;
        float sumY = 0;
        for (int i = 0; i < POINTS; i++) {
            float at = (i + 0.5f) * stride;
            int whole = (int) at;
            int knot = first + whole;
            u[i] = splines.x[knot] + (at - whole) * (splines.x[knot + 1] - splines.x[knot]);
            v[i] = splines.y[knot] + (at - whole) * (splines.y[knot + 1] - splines.y[knot]);
            sumX += u[i];
            sumY += v[i];
        }
        x = sumX / POINTS;
        y = sumY / POINTS;
    }

    private void intoOwnFrame() {
        float c = cos / size;
        float s = sin / size;
        float left = 0;
        float right = 0;
        float top = 0;
        float bottom = 0;
        float middle = 0;
        for (int i = 0; i < POINTS; i++) {
            float along = c * u[i] + s * v[i];
            float across = c * v[i] - s * u[i];
            u[i] = along;
            v[i] = across;
            left = along < left ? along : left;
            right = along > right ? along : right;
            top = across < top ? across : top;
            bottom = across > bottom ? across : bottom;
            middle += i >= POINTS / 4 && i < POINTS * 3 / 4 ? across : 0;
        }
        width = right - left;
        height = bottom - top;
        bulge = middle / (POINTS / 2f);
    }
}
