package io.shapestream.training;

import io.shapestream.encoding.Codebook;
import io.shapestream.encoding.Encoding;
import io.shapestream.encoding.Example;
import io.shapestream.evidence.Inference;
import io.shapestream.evidence.NetworkLearner;
import io.shapestream.evidence.ShapeNetwork;
import io.shapestream.geometry.Box;
import io.shapestream.geometry.Polyline;
import io.shapestream.geometry.PoseRange;
import io.shapestream.model.Ablation;
import io.shapestream.model.View;
import io.shapestream.verification.ClassifierLearner;
import io.shapestream.verification.Outline;
import io.shapestream.verification.Proposal;
import io.shapestream.verification.Scene;
import io.shapestream.verification.SpatialPyramid;
import io.shapestream.verification.VerifierLearner;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Learns one view: its network first, and then a verifier for the regions that this network really proposes. */
final class ViewLearner {
    /** Examples whose outlines compete to be kept. */
    private static final int MOST_OUTLINES = 24;

    private ViewLearner() {}

    /** Empty if no fragment of the examples tells them from clutter. */
    static Optional<View> learn(Lesson lesson, Codebook codebook, Ablation ablation, Random random, Steps steps) {
        steps.begin("finding recurring fragments", 0.25);
        List<Encoding> clutter = lesson.scenes().stream()
                .filter(scene -> scene.avoided().isEmpty())
                .map(Scene::picture)
                .toList();
        NetworkLearner parts = new NetworkLearner(
                lesson.examples(), clutter, codebook, lesson.recipe().effort());
        if (!parts.foundParts()) {
            return Optional.empty();
        }
        ShapeNetwork network = ablated(parts.network(random), ablation);

        steps.begin("proposing regions", 0.1);
        List<List<Proposal>> proposals = propose(lesson, network, Scene::range);
        // Any class may be searched at any angle, so it must also learn what clutter looks like turned.
        List<List<Proposal>> turned =
                propose(lesson, network, scene -> scene.range().atAnyAngle());
        List<List<Proposal>> mined = IntStream.range(0, turned.size())
                .mapToObj(i -> Stream.concat(proposals.get(i).stream(), turned.get(i).stream())
                        .toList())
                .toList();

        steps.begin("mining hard negatives", 0.45);
        int[] branching = codebook.branching();
        int codes = ablation == Ablation.NO_POOLED_CODES ? 0 : Math.min(64, branching[0] * branching[1]);
        ClassifierLearner classifier = new ClassifierLearner(
                SpatialPyramid.of(lesson.logAspect(), lesson.recipe().cells(), codes),
                lesson.aspectSpread(),
                lesson.recipe().jitter(),
                lesson.examples(),
                lesson.scenes(),
                mined,
                random);

        steps.begin("calibrating", 0.2);
        boolean given = !lesson.outline().isEmpty();
        List<Outline> outlines = given ? lesson.outline() : outlines(lesson.examples(), parts);
        return Optional.of(new View(
                network,
                new VerifierLearner(classifier, lesson.scenes(), proposals)
                        .verifier(
                                lesson.examples(),
                                outlines,
                                !given,
                                lesson.recipe().prior(),
                                random)));
    }

    private static List<List<Proposal>> propose(Lesson lesson, ShapeNetwork network, Function<Scene, PoseRange> range) {
        return lesson.scenes().parallelStream()
                .map(scene -> propose(scene.picture(), network, range.apply(scene), scene.source()))
                .toList();
    }

    static List<Proposal> propose(Encoding picture, ShapeNetwork network, PoseRange range, int heldOut) {
        return View.proposals(Inference.regions(picture, network, range, heldOut));
    }

    private static ShapeNetwork ablated(ShapeNetwork network, Ablation ablation) {
        return switch (ablation) {
            case INDEPENDENT_VOTES -> network.withoutEdges();
            case NO_MAP_SUPPORT -> new ShapeNetwork(network.parts(), network.exemplars(), List.of(), network.effort());
            default -> network;
        };
    }

    /** What was drawn, cut to the box; where nothing was, the example's contours that recur on the others. */
    private static List<Outline> outlines(List<Example> examples, NetworkLearner parts) {
        List<Outline> outlines = new ArrayList<>();
        for (Example example : examples) {
            List<Polyline> curves = example.drawn().isEmpty() ? parts.recurringCurves(example) : drawnInBox(example);
            if (!curves.isEmpty() && outlines.size() < MOST_OUTLINES) {
                outlines.add(Outline.of(curves, example.box(), example.source()));
            }
        }
        return outlines;
    }

    private static List<Polyline> drawnInBox(Example example) {
        Box box = example.box().adjusted(0, 0, 1.1, 1.1).upright();
        return example.drawn().stream()
                .flatMap(curve -> curve.spaced(1).keeping(box::contains).stream())
                .toList();
    }
}
