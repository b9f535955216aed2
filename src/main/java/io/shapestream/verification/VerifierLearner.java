package io.shapestream.verification;

import io.shapestream.encoding.Example;
import io.shapestream.geometry.OrientedBox;
import io.shapestream.verification.Calibration.Outcome;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** Completes a verifier around a trained classifier: box regression, outlines, and calibration on held-out images. */
public final class VerifierLearner {
    private static final int FOLDS = 4;

    /** Scores are calibrated for a stream that has this many frames of clutter to each object. */
    private static final double FRAMES_AN_OBJECT = 2;

    /**
     * How a kind of training set is calibrated.
     *
     * @param usual the calibration to start from
     * @param freedom how far each weight may move, as a share of itself
     * @param biasFreedom how far the bias may move
     */
    public record Prior(Calibration usual, double freedom, double biasFreedom) {}

    private final ClassifierLearner learner;
    private final List<Scene> scenes;
    private final List<List<Proposal>> proposals;

    /** {@code proposals} has one list for each scene, found with that scene's own image held out. */
    public VerifierLearner(ClassifierLearner learner, List<Scene> scenes, List<List<Proposal>> proposals) {
        this.learner = learner;
        this.scenes = scenes;
        this.proposals = proposals;
    }

    /** With {@code regress} off, a detection's box is the fitted outline's. */
    public Verifier verifier(
            List<Example> examples, List<Outline> outlines, boolean regress, Prior prior, Random random) {
        Verifier draft = new Verifier(
                learner.classifier(),
                regress ? learner.regression() : BoxRegression.NONE,
                OutlineChoice.among(outlines, examples),
                prior.usual);
        List<Integer> sources =
                examples.stream().map(Example::source).distinct().sorted().toList();
        long seed = random.nextLong();
        List<Outcome> outcomes = IntStream.range(0, FOLDS)
                .parallel()
                .boxed()
                .flatMap(fold -> outcomes(draft, sources, fold, new Random(seed + fold)).stream())
                .toList();
        double objects = outcomes.stream().filter(Outcome::object).count();
        double clutterWeight = FRAMES_AN_OBJECT * Math.max(1, objects) / scenes.size();
        List<Outcome> weighted = outcomes.stream()
                .map(o -> new Outcome(o.cues(), o.object(), o.object() ? 1 : clutterWeight))
                .toList();
        Calibration calibration = prior.usual.fittedTo(weighted, prior.freedom, prior.biasFreedom);
        return new Verifier(draft.classifier(), draft.regression(), draft.outlines(), calibration);
    }

    private List<Outcome> outcomes(Verifier draft, List<Integer> exampleSources, int fold, Random random) {
        // Images with examples are dealt out first, so that every fold has its share. A lone one is never held out.
        IntPredicate heldOut = source -> exampleSources.contains(source)
                ? exampleSources.size() > 1 && exampleSources.indexOf(source) % FOLDS == fold
                : Math.floorMod(source, FOLDS) == fold;
        Classifier classifier = learner.without(heldOut, random);
        List<Outcome> outcomes = new ArrayList<>();
        for (int i = 0; i < scenes.size(); i++) {
            Scene scene = scenes.get(i);
            if (heldOut.test(scene.source())) {
                List<Outline> others = draft.outlines().stream()
                        .filter(o -> o.source() != scene.source())
                        .toList();
                Verifier verifier = new Verifier(
                        classifier,
                        draft.regression(),
                        others.isEmpty() ? draft.outlines() : others,
                        draft.calibration());
                judge(scene, verifier.verify(scene.picture(), proposals.get(i), scene.range(), -5), outcomes);
            }
        }
        return outcomes;
    }

    private static void judge(Scene scene, List<Verdict> verdicts, List<Outcome> outcomes) {
        List<OrientedBox> taken = new ArrayList<>();
        for (Verdict verdict : verdicts.stream()
                .sorted(Comparator.comparingDouble(v -> -v.logOdds()))
                .toList()) {
            OrientedBox box = verdict.box();
            if (taken.stream().noneMatch(better -> Suppression.hides(better, box))) {
                taken.add(box);
                boolean object = scene.objects().stream().anyMatch(own -> own.overlap(box) >= 0.5);
                if (object || scene.isClutter(box)) {
                    outcomes.add(new Outcome(verdict.cues(), object, 1));
                }
            }
        }
    }
}
