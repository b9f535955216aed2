package io.shapestream.verification;

import io.shapestream.encoding.Example;
import io.shapestream.geometry.OrientedBox;
import io.shapestream.geometry.PoseRange;
import io.shapestream.simd.Kernels;
import io.shapestream.verification.SvmSolver.Sample;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/**
 * Trains one view's SVM: jittered examples against clutter, then rounds that align the examples to what has been
 * learned and add the false alarms that it makes. Parallel streams run in the caller's pool; every task has a seed of
 * its own, so the result does not depend on the threads.
 */
public final class ClassifierLearner {
    private static final int ROUNDS = 3;

    /** Jittered copies of the examples, all together. */
    private static final int POSITIVES = 400;

    private static final float POSITIVE_COST = 200f / POSITIVES;
    private static final float NEGATIVE_COST = 0.5f;
    private static final double TILT = 0.06;

    /** An example's box may move only so far from where it was drawn. */
    private static final double LEAST_OVERLAP = 0.75;

    private final SpatialPyramid pyramid;
    private final float aspectSpread;
    private final double jitter;
    private final List<Example> drawn;
    private final Random random;
    private final List<Sample> negatives = new ArrayList<>();
    private List<Sample> positives = List.of();
    private List<Example> aligned;
    private Classifier classifier;

    /** Trains at once. {@code proposals} has one list for each scene. */
    public ClassifierLearner(
            SpatialPyramid pyramid,
            float aspectSpread,
            double jitter,
            List<Example> examples,
            List<Scene> scenes,
            List<List<Proposal>> proposals,
            Random random) {
        this.pyramid = pyramid;
        this.aspectSpread = aspectSpread;
        this.jitter = jitter;
        this.random = random;
        drawn = examples;
        aligned = examples;
        addNegatives(scenes, (i, own) -> firstNegatives(scenes.get(i), proposals.get(i), own));
        classifier = solve(true);
        for (int round = 0; round < ROUNDS; round++) {
            Classifier current = classifier;
            boolean realign = round < ROUNDS - 1;
            if (realign) {
                aligned = drawn.parallelStream().map(e -> aligned(e, current)).toList();
            }
            negatives.removeIf(sample -> current.svm().score(sample.vector) < -1.15);
            addNegatives(scenes, (i, own) -> Miner.hardest(scenes.get(i), proposals.get(i), current, own));
            classifier = solve(realign);
        }
    }

    public Classifier classifier() {
        return classifier;
    }

    /** The classifier that the same mining would have given without some of the training images. */
    Classifier without(IntPredicate heldOut, Random own) {
        return around(SvmSolver.solveOver(all(), s -> !heldOut.test(s.source), own));
    }

    BoxRegression regression() {
        List<BoxRegression.Pair> pairs = new ArrayList<>();
        for (int copy = 0; copy < POSITIVES; copy++) {
            Example example = aligned.get(copy % aligned.size());
            OrientedBox box =
                    jittered(example.box(), 2, random).withAngle(example.box().angle());
            pairs.add(new BoxRegression.Pair(
                    pyramid.pool(example.picture(), box),
                    box,
                    drawn.get(copy % drawn.size()).box()));
        }
        return BoxRegression.learn(pairs, random);
    }

    private interface Source {
        List<OrientedBox> boxes(int scene, Random own);
    }

    private void addNegatives(List<Scene> scenes, Source source) {
        long seed = random.nextLong();
        negatives.addAll(IntStream.range(0, scenes.size())
                .parallel()
                .boxed()
                .flatMap(i -> source.boxes(i, new Random(seed + 7919L * i)).stream()
                        .map(box -> pyramid.pool(scenes.get(i).picture(), box))
                        .map(vector -> new Sample(
                                vector, false, NEGATIVE_COST, scenes.get(i).source())))
                .toList());
    }

    private List<OrientedBox> firstNegatives(Scene scene, List<Proposal> proposals, Random own) {
        List<OrientedBox> boxes = Miner.randomBoxes(scene, pyramid.logAspect(), aspectSpread, 6, own);
        proposals.stream().limit(8).forEach(proposal -> boxes.add(proposal.box()));
        boxes.removeIf(box -> !scene.isClutter(box));
        return boxes;
    }

    private Classifier solve(boolean newPositives) {
        if (newPositives) {
            positives = new ArrayList<>();
            for (int copy = 0; copy < Math.max(POSITIVES, aligned.size()); copy++) {
                Example example = aligned.get(copy % aligned.size());
                OrientedBox box = copy < aligned.size() ? example.box() : jittered(example.box(), 1, random);
                positives.add(new Sample(pyramid.pool(example.picture(), box), true, POSITIVE_COST, example.source()));
            }
        }
        return around(SvmSolver.solve(all(), random));
    }

    private Classifier around(Svm svm) {
        int from = pyramid.contourLength();
        double codes = positives.stream()
                .mapToDouble(p -> Kernels.get().dot(p.vector, from, svm.weights(), from, p.vector.length - from))
                .average()
                .orElse(0);
        return new Classifier(pyramid, svm, (float) codes, aspectSpread);
    }

    private List<Sample> all() {
        List<Sample> all = new ArrayList<>(positives);
        all.addAll(negatives);
        return all;
    }

    private OrientedBox jittered(OrientedBox box, double amount, Random random) {
        double shift = amount * jitter * box.size();
        return box.adjusted(
                        shift * random.nextGaussian() / box.width(),
                        shift * random.nextGaussian() / box.height(),
                        Math.exp(amount * 1.5 * jitter * random.nextGaussian()),
                        Math.exp(amount * 1.5 * jitter * random.nextGaussian()))
                .withAngle(box.angle() + TILT * random.nextGaussian() * box.size() / box.longerSide());
    }

    private static Example aligned(Example example, Classifier classifier) {
        PoseRange range = new PoseRange(0, Double.MAX_VALUE, 0);
        Refinement search = new Refinement(example.picture().map(), classifier, range, example.box());
        OrientedBox best = example.box();
        for (int sweep = 1; sweep < Refinement.SWEEPS; sweep++) {
            search.sweep(sweep);
            best = search.box().overlap(example.box()) >= LEAST_OVERLAP ? search.box() : best;
        }
        return example.withBox(best);
    }
}
