package io.shapestream.verification;

import io.shapestream.geometry.OrientedBox;
import io.shapestream.simd.Kernels;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

/**
 * Predicts the box that a person would draw from the pooled vector of the box that the SVM likes best.
 *
 * @param terms for the shift across, the shift down, the log width and the log height; none leaves boxes alone
 */
public record BoxRegression(List<Svm> terms) {
    public static final BoxRegression NONE = new BoxRegression(List.of());

    private static final float PENALTY = 2;
    private static final int PASSES = 12;

    /** A box near an example, its vector, and the example's own box. */
    @SuppressWarnings("ArrayRecordComponent")
    record Pair(float[] vector, OrientedBox found, OrientedBox drawn) {
        float target(int term) {
            var toFound = found.pose().inverse();
            return (float)
                    switch (term) {
                        case 0 -> toFound.mapX(drawn.x(), drawn.y()) * found.size() / found.width();
                        case 1 -> toFound.mapY(drawn.x(), drawn.y()) * found.size() / found.height();
                        case 2 -> Math.log(drawn.width() / found.width());
                        default -> Math.log(drawn.height() / found.height());
                    };
        }
    }

    public BoxRegression {
        terms = List.copyOf(terms);
        if (!terms.isEmpty() && terms.size() != 4) {
            throw new IllegalArgumentException("a box regression has four terms");
        }
    }

    static BoxRegression learn(List<Pair> pairs, Random random) {
        return new BoxRegression(IntStream.range(0, 4)
                .mapToObj(term -> ridge(pairs, term, random))
                .toList());
    }

    OrientedBox apply(OrientedBox box, float[] vector) {
        if (terms.isEmpty()) {
            return box;
        }
        return box.adjusted(
                terms.get(0).score(vector),
                terms.get(1).score(vector),
                Math.exp(terms.get(2).score(vector)),
                Math.exp(terms.get(3).score(vector)));
    }

    /** Ridge regression by dual coordinate descent: there are far fewer pairs than dimensions. */
    private static Svm ridge(List<Pair> pairs, int term, Random random) {
        float[] weights = new float[pairs.get(0).vector.length];
        float mean = (float)
                pairs.stream().mapToDouble(p -> p.target(term)).average().orElseThrow();
        float[] alpha = new float[pairs.size()];
        for (int step = 0; step < PASSES * alpha.length; step++) {
            int i = random.nextInt(alpha.length);
            float[] vector = pairs.get(i).vector;
            float error = pairs.get(i).target(term) - mean - Kernels.get().dot(weights, 0, vector, 0, vector.length);
            float change =
                    (error - PENALTY * alpha[i]) / (Kernels.get().dot(vector, 0, vector, 0, vector.length) + PENALTY);
            alpha[i] += change;
            Kernels.get().addScaled(weights, 0, vector, 0, change, vector.length);
        }
        return new Svm(weights, mean);
    }
}
