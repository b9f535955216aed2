package io.shapestream.verification;

import io.shapestream.simd.Kernels;

/** A linear function of a pooled vector: above 1 for a clear object, below -1 for clear clutter. */
@SuppressWarnings("ArrayRecordComponent")
public record Svm(float[] weights, float bias) {
    public float score(float[] vector) {
        return Kernels.get().dot(weights, 0, vector, 0, weights.length) + bias;
    }
}
