package io.shapestream.training;

import io.shapestream.evidence.Effort;
import io.shapestream.verification.Calibration;
import io.shapestream.verification.Cues;
import io.shapestream.verification.VerifierLearner.Prior;

/**
 * The settings for one kind of training set; every class of that kind gets the same.
 *
 * @param cells in the pyramid's finest level
 * @param jitter of the examples' boxes, in model units
 */
record Recipe(Effort effort, int cells, double jitter, Prior prior) {
    /** Labelled photos of a class. Held-out images can move the whole calibration. */
    static final Recipe LABELLED = new Recipe(
            new Effort(600, 48, 36, 20, 0.4f), 90, 0.02, prior(new Cues(6, 0.8, 3, 3, -1, -0.15), -4, 0.2, 3));

    /** One drawing of a kind of object. Made-up examples are cleaner than photos, so they move only the bias. */
    static final Recipe DRAWING = new Recipe(
            new Effort(800, 64, 60, 26, 0), 110, 0.02, prior(new Cues(4, 0.6, 6, 6, -2, -0.15), -5.5f, 0, 0.4));

    /** One photo of a rigid part. It can be matched finely, and is often covered, which takes more hypotheses. */
    static final Recipe PHOTO =
            new Recipe(new Effort(800, 80, 110, 32, 0), 160, 0.012, prior(new Cues(3, 0.6, 4, 12, -1, 0), -6, 0, 0.4));

    private static Prior prior(Cues weights, float bias, double freedom, double biasFreedom) {
        return new Prior(new Calibration(weights.toArray(), bias), freedom, biasFreedom);
    }
}
