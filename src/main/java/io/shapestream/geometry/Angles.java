package io.shapestream.geometry;

/** Angle arithmetic for hot loops, in radians. */
public final class Angles {
    public static final float PI = (float) Math.PI;
    public static final float TURN = 2 * PI;

    private Angles() {}

    /** The same direction, from -pi to pi. */
    public static float wrap(float angle) {
        return angle - TURN * (float) Math.rint(angle * (1 / TURN));
    }

    /** {@link Math#sin} to within 0.0001, for an angle from -pi to pi. */
    public static float sin(float angle) {
        float square = angle * angle;
        return angle
                * (0.9999794f
                        + square
                                * (-0.1666244f
                                        + square * (8.30899e-3f + square * (-1.926510e-4f + square * 2.14788e-6f))));
    }

    public static float cos(float angle) {
        return sin(PI / 2 - Math.abs(angle));
    }

    /** {@link Math#atan2} to within 0.0002, at a tenth of the cost. */
    public static float of(float dx, float dy) {
        float ax = Math.abs(dx);
        float ay = Math.abs(dy);
        float ratio = (ax < ay ? ax : ay) / ((ax < ay ? ay : ax) + 1e-20f);
        float square = ratio * ratio;
        float angle = ratio * (0.9992138f + square * (-0.3211750f + square * (0.1462645f - square * 0.0389865f)));
        angle = ax < ay ? PI / 2 - angle : angle;
        return Math.copySign(dx < 0 ? PI - angle : angle, dy);
    }
}
