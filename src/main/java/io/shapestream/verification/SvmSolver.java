package io.shapestream.verification;

import io.shapestream.simd.Kernels;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.Predicate;

/**
 * Trains a linear SVM with the squared hinge loss by dual coordinate descent (Hsieh and others, 2008). It works on the
 * dense vectors in place and starts from the last solution, which makes rounds of mining and held-out folds cheap.
 */
final class SvmSolver {
    private static final int MOST_PASSES = 60;
    private static final float TOLERANCE = 0.03f;

    /** The constant that stands in each vector for the bias. */
    private static final float ONE = 1;

    /** One training vector, with its dual variable. */
    static final class Sample {
        final float[] vector;
        final float label;
        final float cost;
        final int source;
        final float squaredNorm;
        float alpha;

        /** The vector must not change afterwards. */
        Sample(float[] vector, boolean object, float cost, int source) {
            this.vector = vector;
            this.label = object ? 1 : -1;
            this.cost = cost;
            this.source = source;
            squaredNorm = Kernels.get().dot(vector, 0, vector, 0, vector.length) + ONE * ONE;
        }
    }

    private SvmSolver() {}

    /** Solves over all the samples, and leaves their dual variables at the solution. */
    static Svm solve(List<Sample> samples, Random random) {
        List<Sample> order = new ArrayList<>(samples);
        float[] weights = new float[samples.get(0).vector.length];
        float bias = 0;
        for (Sample sample : samples) {
            Kernels.get().addScaled(weights, 0, sample.vector, 0, sample.alpha * sample.label, weights.length);
            bias += sample.alpha * sample.label * ONE * ONE;
        }
        boolean all = true;
        for (int pass = 0; pass < MOST_PASSES; pass++) {
            Collections.shuffle(order, random);
            float worst = 0;
            for (Sample sample : order) {
                if (!all && sample.alpha == 0) {
                    continue;
                }
                float slack = 0.5f / sample.cost;
                float score = Kernels.get().dot(weights, 0, sample.vector, 0, weights.length) + bias;
                float gradient = sample.label * score - 1 + slack * sample.alpha;
                float step = Math.max(-sample.alpha, -gradient / (sample.squaredNorm + slack));
                if (step != 0) {
                    worst = Math.max(worst, Math.abs(gradient));
                    sample.alpha += step;
                    Kernels.get().addScaled(weights, 0, sample.vector, 0, step * sample.label, weights.length);
                    bias += step * sample.label * ONE * ONE;
                }
            }
            if (all && worst < TOLERANCE) {
                break;
            }
            // Most passes visit only the support vectors.
            all = worst < TOLERANCE || pass % 6 == 5;
        }
        return new Svm(weights, bias);
    }

    /** Solves over some of the samples, and leaves all of them as they were. */
    static Svm solveOver(List<Sample> samples, Predicate<Sample> taken, Random random) {
        List<Sample> copies = new ArrayList<>();
        for (Sample sample : samples) {
            if (taken.test(sample)) {
                Sample copy = new Sample(sample.vector, sample.label > 0, sample.cost, sample.source);
                copy.alpha = sample.alpha;
                copies.add(copy);
            }
        }
        return solve(copies, random);
    }
}
