package io.shapestream.simd;

import java.util.Arrays;

/** The kernels as ordinary loops. */
final class PlainKernels implements Kernels {
    @Override
    public String description() {
        return "plain loops";
    }

    @Override
    public int lanes() {
        return 1;
    }

    @Override
    public float dot(float[] a, int aOff, float[] b, int bOff, int n) {
        // Two sums, so that one addition need not wait for the last.
        float even = 0;
        float odd = 0;
        int i = 0;
        for (; i + 1 < n; i += 2) {
            even += a[aOff + i] * b[bOff + i];
            odd += a[aOff + i + 1] * b[bOff + i + 1];
        }
        return i < n ? even + odd + a[aOff + i] * b[bOff + i] : even + odd;
    }

    @Override
    public void addScaled(float[] to, int toOff, float[] from, int fromOff, float factor, int n) {
        for (int i = 0; i < n; i++) {
            to[toOff + i] += factor * from[fromOff + i];
        }
    }

    @Override
    public void multiply(
            float[] a, int aOff, float[] b, int bOff, float[] c, int cOff, int rows, int inner, int columns) {
        Arrays.fill(c, cOff, cOff + rows * columns, 0);
        for (int row = 0; row < rows; row++) {
            for (int k = 0; k < inner; k++) {
                addScaled(c, cOff + row * columns, b, bOff + k * columns, a[aOff + row * inner + k], columns);
            }
        }
    }
}
