package io.shapestream.contour;

import java.util.Arrays;

/** The thinned points of one picture before linking, in growing parallel arrays. None lies in the outermost pixels. */
final class RidgePoints {
    private static final int FIRST_CAPACITY = 1024;

    int count;

    /** The index of the point's pixel, row after row. */
    int[] pixel = new int[FIRST_CAPACITY];

    float[] x = new float[FIRST_CAPACITY];
    float[] y = new float[FIRST_CAPACITY];
    float[] strength = new float[FIRST_CAPACITY];

    /** Makes room for this many more points. */
    void reserve(int more) {
        if (count + more > pixel.length) {
            int capacity = count + more + count / 2;
            pixel = Arrays.copyOf(pixel, capacity);
            x = Arrays.copyOf(x, capacity);
            y = Arrays.copyOf(y, capacity);
            strength = Arrays.copyOf(strength, capacity);
        }
    }
}
