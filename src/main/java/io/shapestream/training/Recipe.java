package io.shapestream.training;

import io.shapestream.evidence.Effort;
import io.shapestream.geometry.Tune;
import io.shapestream.verification.Calibration;
import io.shapestream.verification.VerifierLearner.Prior;

/**
 * The settings for one kind of training set; every class of that kind gets the same.
 *
 * @param cells in the pyramid's finest level
 * @param jitter of the examples' boxes, in model units
 * @param prior the weights are those of the cues, in order
 */
record Recipe(Effort effort, int cells, double jitter, Prior prior) {
    /** Labelled photos of a class. Held-out images can move the calibration. */
    static final Recipe LABELLED = new Recipe(
            new Effort(Tune.i("exemplars", 600), Tune.i("probes", 48), Tune.i("seeds", 36), Tune.i("regions", 20), Tune.f("leastScore", 0.4)),
            Tune.i("c1", 90),
            Tune.f("jitter", 0.02),
            new Prior(new Calibration(new float[] {6, Tune.f("pFrag", 0.8), Tune.f("pFit", 3), Tune.f("pFit", 3), -1, -0.15f}, -4), 0.2, 3));

    /** One drawing of a kind of object. Made-up examples are cleaner than photos, so they move only the bias. */
    static final Recipe DRAWING = new Recipe(
            new Effort(Tune.i("dExemplars", 800), 64, Tune.i("dSeeds", 60), Tune.i("dRegions", 26), Tune.f("dLeast", 0)),
            Tune.i("dCells", 110),
            Tune.f("dJitter", 0.02),
            new Prior(
                    new Calibration(
                            new float[] {Tune.f("dSvm", 4), Tune.f("dFrag", 0.6), Tune.f("dLoose", 6), Tune.f("dTight", 6), Tune.f("dSmall", -2), -0.15f},
                            Tune.f("dBias", -5.5)),
                    0,
                    Tune.f("oneBiasFreedom", 0.4)));

    /** One photo of a rigid part. It can be matched finely, and is often covered, which takes more hypotheses. */
    static final Recipe PHOTO = new Recipe(
            new Effort(Tune.i("hExemplars", 800), 80, Tune.i("hSeeds", 110), Tune.i("hRegions", 32), Tune.f("hLeast", 0)),
            Tune.i("hCells", 160),
            Tune.f("hJitter", 0.012),
            new Prior(
                    new Calibration(
                            new float[] {Tune.f("hSvm", 3), Tune.f("hFrag", 0.6), Tune.f("hLoose", 4), Tune.f("hTight", 12), -1, 0},
                            Tune.f("hBias", -6)),
                    0,
                    Tune.f("oneBiasFreedom", 0.4)));
}
