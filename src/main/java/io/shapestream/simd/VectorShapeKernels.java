package io.shapestream.simd;

import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.VectorSpecies;

/**
 * The shape kernels on the Vector API. A second species in the process would make JDK 17 box vectors in every kernel,
 * so where a vector is wider than a cell its upper half carries waste, which the next cell's store overwrites.
 */
final class VectorShapeKernels implements ShapeKernels {
    private static final VectorSpecies<Float> SPECIES =
            FloatVector.SPECIES_PREFERRED.length() > 16 ? FloatVector.SPECIES_512 : FloatVector.SPECIES_PREFERRED;

    /** Typed as the interface, so that verifying the caller does not load this class. */
    static ShapeKernels create() {
        return new VectorShapeKernels();
    }

    @Override
    public void nearest(
            float[] siteX, float[] siteY, float[] pointX, float[] pointY, float scale, float[] out, int outOff) {
        for (int site = 0; site < siteX.length; site += SPECIES.length()) {
            FloatVector x = FloatVector.fromArray(SPECIES, siteX, site);
            FloatVector y = FloatVector.fromArray(SPECIES, siteY, site);
            FloatVector least = FloatVector.broadcast(SPECIES, Float.MAX_VALUE);
            for (int point = 0; point < pointX.length; point++) {
                FloatVector dx = x.sub(FloatVector.broadcast(SPECIES, pointX[point]));
                FloatVector dy = y.sub(FloatVector.broadcast(SPECIES, pointY[point]));
                least = least.min(dx.fma(dx, dy.mul(dy)));
            }
            least.sqrt().mul(FloatVector.broadcast(SPECIES, scale)).intoArray(out, outOff + site);
        }
    }

    @Override
    public void sample(float[] grid, int rowStride, int[] offsets, float[] fx, float[] fy, int count, float[] doubled) {
        for (int k = 0; k < CHANNELS; k += SPECIES.length()) {
            for (int i = 0; i < count; i++) {
                int top = offsets[i] + k;
                FloatVector across = FloatVector.broadcast(SPECIES, fx[i]);
                FloatVector a = FloatVector.fromArray(SPECIES, grid, top);
                FloatVector b = FloatVector.fromArray(SPECIES, grid, top + CHANNELS);
                FloatVector c = FloatVector.fromArray(SPECIES, grid, top + rowStride);
                FloatVector d = FloatVector.fromArray(SPECIES, grid, top + rowStride + CHANNELS);
                FloatVector upper = b.sub(a).fma(across, a);
                FloatVector lower = d.sub(c).fma(across, c);
                FloatVector value = lower.sub(upper).fma(FloatVector.broadcast(SPECIES, fy[i]), upper);
                value.intoArray(doubled, 2 * CHANNELS * i + k);
                value.intoArray(doubled, 2 * CHANNELS * i + CHANNELS + k);
            }
        }
    }

    @Override
    public void turnedRoots(float[] doubled, int count, int shift, float first, float second, float[] out, int outOff) {
        FloatVector firstShare = FloatVector.broadcast(SPECIES, first);
        FloatVector secondShare = FloatVector.broadcast(SPECIES, second);
        for (int k = 0; k < CHANNELS; k += SPECIES.length()) {
            for (int i = 0; i < count; i++) {
                int from = 2 * CHANNELS * i + shift + k;
                FloatVector next =
                        FloatVector.fromArray(SPECIES, doubled, from + 1).mul(secondShare);
                FloatVector value =
                        FloatVector.fromArray(SPECIES, doubled, from).fma(firstShare, next);
                value.abs().sqrt().intoArray(out, outOff + CHANNELS * i + k);
            }
        }
    }
}
