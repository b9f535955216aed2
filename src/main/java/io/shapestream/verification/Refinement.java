package io.shapestream.verification;

import io.shapestream.encoding.OrientedStrength;
import io.shapestream.geometry.OrientedBox;
import io.shapestream.geometry.PoseRange;
import java.util.List;

/** A local search that moves one box uphill on the SVM's score of its contours. */
final class Refinement {
    /** The first step of each sweep, in model units. */
    private static final double[] STEPS = {0.07, 0.05, 0.03};

    static final int SWEEPS = STEPS.length;

    private static final int MOST_STRIDES = 3;

    /** SVM score lost for each squared standard deviation of odd aspect. */
    private static final double ASPECT_COST = 0.02;

    private final OrientedStrength map;
    private final Classifier classifier;
    private final PoseRange range;
    private final double stretch;
    private OrientedBox box;
    private float score;

    Refinement(OrientedStrength map, Classifier classifier, PoseRange range, OrientedBox start) {
        this.map = map;
        this.classifier = classifier;
        this.range = range;
        double usual = classifier.pyramid().logAspect();
        double most = 2 * classifier.aspectSpread();
        stretch = Math.exp(usual / 2);
        box = OrientedBox.of(start.pose(), usual + Math.max(-most, Math.min(most, start.logAspect() - usual)));
        score = scoreOf(box);
    }

    OrientedBox box() {
        return box;
    }

    float score() {
        return score;
    }

    /** Tries each way of moving in turn, and strides on along any that helps. Sweeps get finer as they go. */
    void sweep(int number) {
        double step = STEPS[number];
        for (Move move : Move.ALL) {
            if ((move != Move.TURN || range.rotation() > 0)
                    && (move != Move.STRETCH || classifier.aspectSpread() > 0)) {
                if (!stride(move, step)) {
                    stride(move, -step);
                }
            }
        }
    }

    private boolean stride(Move move, double step) {
        for (int strides = 0; strides < MOST_STRIDES; strides++) {
            OrientedBox next = range.clamp(moved(move, step));
            float value = scoreOf(next);
            if (value <= score) {
                return strides > 0;
            }
            box = next;
            score = value;
        }
        return true;
    }

    private OrientedBox moved(Move move, double step) {
        double factor = step > 0 ? 1 + 1.5 * step : 1 / (1 - 1.5 * step);
        return switch (move) {
            case ACROSS -> box.adjusted(step / stretch, 0, 1, 1);
            case DOWN -> box.adjusted(0, step * stretch, 1, 1);
            case GROW -> box.adjusted(0, 0, factor, factor);
            case STRETCH -> box.adjusted(0, 0, factor, 1 / factor);
            case TURN -> box.withAngle(box.angle() + 2 * step / Math.max(stretch, 1 / stretch));
        };
    }

    private float scoreOf(OrientedBox candidate) {
        float value = classifier
                .pyramid()
                .contourProduct(map, candidate, classifier.svm().weights());
        double odd = classifier.oddness(candidate);
        return value + classifier.svm().bias() + classifier.usualCodeScore() - (float) (ASPECT_COST * odd);
    }

    private enum Move {
        ACROSS,
        DOWN,
        GROW,
        STRETCH,
        TURN;

        static final List<Move> ALL = List.of(values());
    }
}
