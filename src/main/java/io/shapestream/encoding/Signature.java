package io.shapestream.encoding;

/**
 * A fragment's three descriptors along their principal axes. Smooth curves vary in few ways, so distances between
 * signatures are nearly those between whole descriptors, at a sixth of the cost.
 */
public final class Signature {
    public static final int LENGTH = 16;

    private Signature() {}

    /** The squared distance between signature i of {@code a} and signature j of {@code b}. */
    public static float distance(float[] a, int i, float[] b, int j) {
        int x = i * LENGTH;
        int y = j * LENGTH;
        return (four(a, x, b, y) + four(a, x + 4, b, y + 4)) + (four(a, x + 8, b, y + 8) + four(a, x + 12, b, y + 12));
    }

    /** Summed as a tree: a loop's additions would each wait for the last. */
    private static float four(float[] a, int x, float[] b, int y) {
        float first = a[x] - b[y];
        float second = a[x + 1] - b[y + 1];
        float third = a[x + 2] - b[y + 2];
        float fourth = a[x + 3] - b[y + 3];
        return (first * first + second * second) + (third * third + fourth * fourth);
    }
}
