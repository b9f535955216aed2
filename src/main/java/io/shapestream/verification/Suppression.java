package io.shapestream.verification;

import io.shapestream.geometry.OrientedBox;

/** Decides when two boxes of one class are the same object. Turned boxes are compared as they lie. */
public final class Suppression {
    private static final double OVERLAP = 0.4;

    /** Of the smaller box. */
    private static final double INSIDE = 0.75;

    private Suppression() {}

    public static boolean hides(OrientedBox better, OrientedBox worse) {
        double shared = better.sharedArea(worse);
        double first = better.width() * better.height();
        double second = worse.width() * worse.height();
        return shared > OVERLAP * (first + second - shared) || shared > INSIDE * Math.min(first, second);
    }
}
