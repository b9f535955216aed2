package io.shapestream.simd;

import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.VectorOperators;
import jdk.incubator.vector.VectorSpecies;

/** The shape kernels on the Vector API. */
final class VectorShapeKernels implements ShapeKernels {
    private static final VectorSpecies<Float> WIDE =
            FloatVector.SPECIES_PREFERRED.length() > 16 ? FloatVector.SPECIES_512 : FloatVector.SPECIES_PREFERRED;

    /** No wider than one cell. */
    private static final VectorSpecies<Float> CELL = WIDE.length() > CHANNELS ? FloatVector.SPECIES_256 : WIDE;

    /** Typed as the interface, so that verifying the caller does not load this class. */
    static ShapeKernels create() {
        return new VectorShapeKernels();
    }

    @Override
    public float squaredDistance(float[] a, int aOff, float[] b, int bOff, int n) {
        FloatVector sum = FloatVector.zero(WIDE);
        for (int i = 0; i < n; i += WIDE.length()) {
            FloatVector difference =
                    FloatVector.fromArray(WIDE, a, aOff + i).sub(FloatVector.fromArray(WIDE, b, bOff + i));
            sum = difference.fma(difference, sum);
        }
        return sum.reduceLanes(VectorOperators.ADD);
    }

    @Override
    public void nearest(
            float[] siteX, float[] siteY, float[] pointX, float[] pointY, float scale, float[] out, int outOff) {
        for (int site = 0; site < siteX.length; site += WIDE.length()) {
            FloatVector x = FloatVector.fromArray(WIDE, siteX, site);
            FloatVector y = FloatVector.fromArray(WIDE, siteY, site);
            FloatVector least = FloatVector.broadcast(WIDE, Float.MAX_VALUE);
            for (int point = 0; point < pointX.length; point++) {
                FloatVector dx = x.sub(FloatVector.broadcast(WIDE, pointX[point]));
                FloatVector dy = y.sub(FloatVector.broadcast(WIDE, pointY[point]));
                least = least.min(dx.fma(dx, dy.mul(dy)));
            }
            least.sqrt().mul(FloatVector.broadcast(WIDE, scale)).intoArray(out, outOff + site);
        }
    }

    @Override
    public void sample(float[] grid, int rowStride, int[] offsets, float[] fx, float[] fy, int count, float[] doubled) {
        for (int k = 0; k < CHANNELS; k += CELL.length()) {
            for (int i = 0; i < count; i++) {
                int top = offsets[i] + k;
                FloatVector across = FloatVector.broadcast(CELL, fx[i]);
                FloatVector a = FloatVector.fromArray(CELL, grid, top);
                FloatVector b = FloatVector.fromArray(CELL, grid, top + CHANNELS);
                FloatVector c = FloatVector.fromArray(CELL, grid, top + rowStride);
                FloatVector d = FloatVector.fromArray(CELL, grid, top + rowStride + CHANNELS);
                FloatVector upper = b.sub(a).fma(across, a);
                FloatVector lower = d.sub(c).fma(across, c);
                FloatVector value = lower.sub(upper).fma(FloatVector.broadcast(CELL, fy[i]), upper);
                value.intoArray(doubled, 2 * CHANNELS * i + k);
                value.intoArray(doubled, 2 * CHANNELS * i + CHANNELS + k);
            }
        }
    }

    @Override
    public void turnedRoots(float[] doubled, int count, int shift, float first, float second, float[] out, int outOff) {
        FloatVector firstShare = FloatVector.broadcast(CELL, first);
        FloatVector secondShare = FloatVector.broadcast(CELL, second);
        for (int k = 0; k < CHANNELS; k += CELL.length()) {
            for (int i = 0; i < count; i++) {
                int from = 2 * CHANNELS * i + shift + k;
                FloatVector next = FloatVector.fromArray(CELL, doubled, from + 1).mul(secondShare);
                FloatVector value = FloatVector.fromArray(CELL, doubled, from).fma(firstShare, next);
                value.abs().sqrt().intoArray(out, outOff + CHANNELS * i + k);
            }
        }
    }
}
