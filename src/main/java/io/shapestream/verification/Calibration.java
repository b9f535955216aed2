package io.shapestream.verification;

import io.shapestream.geometry.Ridge;
import java.util.List;

/** A logistic function of the {@link Cues}: the chance that a verified region is the object. */
@SuppressWarnings("ArrayRecordComponent")
public record Calibration(float[] weights, float bias) {
    private static final int NEWTON_STEPS = 25;

    /** The chance that an outcome is wrong, such as an object that nobody boxed. One such must not sink every score. */
    private static final double MISLABELLED = 0.03;

    /** A held-out region's cues, and whether it was an object. */
    @SuppressWarnings("ArrayRecordComponent")
    record Outcome(float[] cues, boolean object, double weight) {}

    public Calibration {
        if (weights.length != Cues.COUNT) {
            throw new IllegalArgumentException("the calibration does not fit the cues");
        }
    }

    public double logOdds(float[] cues) {
        double sum = bias;
        for (int i = 0; i < weights.length; i++) {
            sum += weights[i] * cues[i];
        }
        return sum;
    }

    public static double chance(double logOdds) {
        return 1 / (1 + Math.exp(-logOdds));
    }

    /**
     * The most likely calibration near this one. A few dozen objects cannot fix every weight, and are often wholly
     * separable, so each weight is expected within {@code freedom} times its present value, and the bias within {@code
     * biasFreedom}.
     */
    Calibration fittedTo(List<Outcome> outcomes, double freedom, double biasFreedom) {
        float[] centre = new float[Cues.COUNT];
        List<Outcome> objects = outcomes.stream().filter(Outcome::object).toList();
        for (Outcome object : objects) {
            for (int i = 0; i < centre.length; i++) {
                centre[i] += object.cues[i] / objects.size();
            }
        }
        double[] change = new double[Cues.COUNT + 1];
        double[] row = new double[change.length];
        for (int step = 0; step < NEWTON_STEPS; step++) {
            Ridge ridge = new Ridge(change.length);
            for (Outcome outcome : outcomes) {
                double moved = 0;
                for (int i = 0; i < row.length; i++) {
                    row[i] = i < Cues.COUNT ? freedom * weights[i] * (outcome.cues[i] - centre[i]) : biasFreedom;
                    moved += row[i] * change[i];
                }
                double chance = chance(logOdds(outcome.cues) + moved);
                // The floor on the curvature keeps a far-off outcome from throwing the step.
                double error = (outcome.object ? 1 : 0) - chance;
                double curvature = Math.max(chance * (1 - chance), 0.2 * Math.abs(error) + 1e-9);
                double likely = outcome.object ? chance : 1 - chance;
                double believed = likely / (likely + MISLABELLED);
                ridge.add(row, moved + error / curvature, believed * outcome.weight * curvature);
            }
            change = ridge.solve(1);
        }
        float[] fitted = weights.clone();
        double shift = biasFreedom * change[Cues.COUNT];
        for (int i = 0; i < fitted.length; i++) {
            // A cue may come to count for nothing, but never against its meaning.
            double extra = weights[i] * Math.max(-1, freedom * change[i]);
            fitted[i] += (float) extra;
            shift -= extra * centre[i];
        }
        return new Calibration(fitted, bias + (float) shift);
    }
}
