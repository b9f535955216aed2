package io.shapestream.simd;

/**
 * Dense arithmetic on parts of {@code float} arrays. Stateless, so threads can share it. Implementations add in
 * different orders, so their results agree only to rounding. An output must not overlap an input.
 */
public interface Kernels {
    /** The fastest kernels that this JVM can run, chosen once. */
    static Kernels get() {
        return KernelChoice.KERNELS;
    }

    /** Whether Vector API classes may be loaded and will run fast. Every kernel of this package obeys this. */
    static boolean vectorised() {
        return KernelChoice.VECTORISED;
    }

    /** Which implementation this is, for a log. */
    String description();

    /** How many floats one instruction works on. */
    int lanes();

    /** The sum of {@code n} products. */
    float dot(float[] a, int aOff, float[] b, int bOff, int n);

    /** {@code to += factor * from}, over {@code n} elements. */
    void addScaled(float[] to, int toOff, float[] from, int fromOff, float factor, int n);

    /**
     * Overwrites {@code c} (rows x columns) with {@code a} (rows x inner) times {@code b} (inner x columns), all
     * row-major. Fastest when {@code columns} is a multiple of 16 and {@code rows} of 4.
     */
    void multiply(float[] a, int aOff, float[] b, int bOff, float[] c, int cOff, int rows, int inner, int columns);
}
