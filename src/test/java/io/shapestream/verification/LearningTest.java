package io.shapestream.verification;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.shapestream.verification.Calibration.Outcome;
import io.shapestream.verification.SvmSolver.Sample;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class LearningTest {
    private static final Calibration USUAL = new Calibration(new float[] {4, 0, 0, 0, 0, 0}, 0);
    private final Random random = new Random(4);

    @Test
    void theSvmFindsTheWidestMargin() {
        List<Sample> samples = List.of(
                new Sample(new float[] {2, 1}, true, 1000, 0),
                new Sample(new float[] {2, -1}, true, 1000, 1),
                new Sample(new float[] {-2, 0}, false, 1000, 2),
                new Sample(new float[] {-9, 5}, false, 1000, 3));
        Svm svm = SvmSolver.solve(samples, random);
        assertThat(svm.weights()).containsExactly(new float[] {0.5f, 0}, within(0.03f));
        assertThat(samples.get(3).alpha).isZero();
    }

    @Test
    void calibrationFindsTheScoreAtWhichObjectsAndClutterAreEquallyLikely() {
        assertThat(USUAL.fittedTo(outcomes(), 0.2, 3).logOdds(cues(-0.5))).isCloseTo(0, within(0.4));
    }

    @Test
    void anUnlabelledObjectHardlyMovesTheCalibration() {
        List<Outcome> outcomes = outcomes();
        double before = USUAL.fittedTo(outcomes, 0.2, 3).logOdds(cues(0));
        outcomes.add(new Outcome(cues(2), false, 3));
        assertThat(USUAL.fittedTo(outcomes, 0.2, 3).logOdds(cues(0))).isCloseTo(before, within(0.05));
    }

    private List<Outcome> outcomes() {
        List<Outcome> outcomes = new ArrayList<>();
        for (int i = 0; i < 300; i++) {
            outcomes.add(new Outcome(cues(0.5 * random.nextGaussian()), true, 1));
            outcomes.add(new Outcome(cues(-1 + 0.5 * random.nextGaussian()), false, 1));
        }
        return outcomes;
    }

    private static float[] cues(double score) {
        return new float[] {(float) score, 0, 0, 0, 0, 0};
    }
}
