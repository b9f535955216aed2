package io.shapestream.simd;

import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.VectorOperators;
import jdk.incubator.vector.VectorSpecies;

/**
 * The kernels on the Vector API, at the processor's widest vectors. Tails are scalar, since masks are slow on AVX2 and
 * NEON. No vector crosses a method boundary: one that does is allocated whenever the call is not inlined.
 */
final class VectorKernels implements Kernels {
    private static final VectorSpecies<Float> SPECIES = FloatVector.SPECIES_PREFERRED;
    private static final int LANES = SPECIES.length();

    static int bits() {
        return SPECIES.vectorBitSize();
    }

    @Override
    public String description() {
        return "Vector API, " + bits() + "-bit";
    }

    @Override
    public int lanes() {
        return LANES;
    }

    @Override
    public float dot(float[] a, int aOff, float[] b, int bOff, int n) {
        FloatVector sums = FloatVector.zero(SPECIES);
        int i = 0;
        for (; i <= n - LANES; i += LANES) {
            sums = FloatVector.fromArray(SPECIES, a, aOff + i).fma(FloatVector.fromArray(SPECIES, b, bOff + i), sums);
        }
        float sum = sums.reduceLanes(VectorOperators.ADD);
        for (; i < n; i++) {
            sum += a[aOff + i] * b[bOff + i];
        }
        return sum;
    }

    @Override
    public void addScaled(float[] to, int toOff, float[] from, int fromOff, float factor, int n) {
        FloatVector factors = FloatVector.broadcast(SPECIES, factor);
        int i = 0;
        for (; i <= n - LANES; i += LANES) {
            FloatVector.fromArray(SPECIES, from, fromOff + i)
                    .fma(factors, FloatVector.fromArray(SPECIES, to, toOff + i))
                    .intoArray(to, toOff + i);
        }
        for (; i < n; i++) {
            to[toOff + i] = Math.fma(from[fromOff + i], factor, to[toOff + i]);
        }
    }

    @Override
    public void multiply(
            float[] a, int aOff, float[] b, int bOff, float[] c, int cOff, int rows, int inner, int columns) {
        int whole = columns - columns % LANES;
        for (int column = 0; column < whole; column += 2 * LANES) {
            // An odd vector at the right, or a missing row at the bottom, is computed twice in the same place.
            int second = column + LANES < whole ? LANES : 0;
            for (int row = 0; row < rows; row += 4) {
                int aAt = aOff + row * inner;
                int cAt = cOff + row * columns + column;
                block(a, aAt, b, bOff + column, c, cAt, rows - row - 1, inner, columns, second);
            }
        }
        for (int row = 0; row < rows; row++) {
            for (int column = whole; column < columns; column++) {
                float sum = 0;
                for (int k = 0; k < inner; k++) {
                    sum = Math.fma(a[aOff + row * inner + k], b[bOff + k * columns + column], sum);
                }
                c[cOff + row * columns + column] = sum;
            }
        }
    }

    /** Four rows by two vectors: eight sums in registers keep both multiply-add units busy. */
    private static void block(
            float[] a, int aAt, float[] b, int bAt, float[] c, int cAt, int below, int inner, int columns, int second) {
        int row1 = Math.min(1, below);
        int row2 = Math.min(2, below);
        int row3 = Math.min(3, below);
        int a1 = aAt + row1 * inner;
        int a2 = aAt + row2 * inner;
        int a3 = aAt + row3 * inner;
        FloatVector left0 = FloatVector.zero(SPECIES);
        FloatVector left1 = left0;
        FloatVector left2 = left0;
        FloatVector left3 = left0;
        FloatVector right0 = left0;
        FloatVector right1 = left0;
        FloatVector right2 = left0;
        FloatVector right3 = left0;
        for (int k = 0, at = bAt; k < inner; k++, at += columns) {
            FloatVector left = FloatVector.fromArray(SPECIES, b, at);
            FloatVector right = FloatVector.fromArray(SPECIES, b, at + second);
            FloatVector factor = FloatVector.broadcast(SPECIES, a[aAt + k]);
            left0 = left.fma(factor, left0);
            right0 = right.fma(factor, right0);
            factor = FloatVector.broadcast(SPECIES, a[a1 + k]);
            left1 = left.fma(factor, left1);
            right1 = right.fma(factor, right1);
            factor = FloatVector.broadcast(SPECIES, a[a2 + k]);
            left2 = left.fma(factor, left2);
            right2 = right.fma(factor, right2);
            factor = FloatVector.broadcast(SPECIES, a[a3 + k]);
            left3 = left.fma(factor, left3);
            right3 = right.fma(factor, right3);
        }
        left0.intoArray(c, cAt);
        right0.intoArray(c, cAt + second);
        left1.intoArray(c, cAt + row1 * columns);
        right1.intoArray(c, cAt + row1 * columns + second);
        left2.intoArray(c, cAt + row2 * columns);
        right2.intoArray(c, cAt + row2 * columns + second);
        left3.intoArray(c, cAt + row3 * columns);
        right3.intoArray(c, cAt + row3 * columns + second);
    }
}
