package io.shapestream.geometry;

/** Reads a constant that is still being chosen from a system property. */
public final class Tune {
    private Tune() {}

    public static float f(String name, double value) {
        return Float.parseFloat(System.getProperty(name, Double.toString(value)));
    }

    public static int i(String name, int value) {
        return Integer.getInteger(name, value);
    }
}
