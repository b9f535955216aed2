package io.shapestream.training;

import io.shapestream.detection.Octave;
import io.shapestream.encoding.Example;
import io.shapestream.example.ExampleShape;
import io.shapestream.example.Symmetry;
import io.shapestream.geometry.OrientedBox;
import io.shapestream.geometry.Polyline;
import io.shapestream.geometry.Pose;
import io.shapestream.geometry.PoseRange;
import io.shapestream.model.Origin;
import io.shapestream.model.ShapeClass;
import io.shapestream.model.Template;
import io.shapestream.model.View;
import io.shapestream.training.Background.Stroke;
import io.shapestream.verification.Outline;
import io.shapestream.verification.Scene;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

/**
 * Learns a class from one drawing or one photo, by making a small training set out of it. A drawing stands for a kind
 * of object, so it is bent and stretched freely; a photo shows one rigid part.
 */
final class OneExampleLearner {
    private static final int EXAMPLES = 60;
    private static final int CLUTTER_SCENES = 24;

    /** Standard deviations: of a point's displacement in model units, and of the log aspect. */
    private static final double DRAWING_BEND = 0.06;

    private static final float DRAWING_STRETCH = 0.25f;
    private static final double PHOTO_BEND = 0.006;
    private static final double PHOTO_STRETCH = 0.04;

    /** Points kept along the template's curves, all together. */
    private static final int TEMPLATE_POINTS = 600;

    private OneExampleLearner() {}

    static ShapeClass learn(Workshop workshop, ExampleShape shape, Origin origin, String name, Steps steps)
            throws TrainingException {
        steps.begin("making variations", 0.2);
        Random random = new Random(workshop.options.seed());
        boolean drawing = origin == Origin.DRAWING;
        OrientedBox box = OrientedBox.of(shape.box());
        float side = (float) box.longerSide();
        ShapeClass.Sizes sizes = drawing
                ? new ShapeClass.Sizes((float) box.size(), 48, Float.POSITIVE_INFINITY)
                : new ShapeClass.Sizes((float) box.size(), 0.7f * side, 1.4f * side);
        PoseRange range = new PoseRange(sizes.least(), sizes.most(), Template.LEAN);
        PoseRange working = Octave.covering(range, 1 << 20, 1 << 20).get(0).range();
        List<Polyline> curves = inModelUnits(shape, box);
        List<Stroke> strokes = IntStream.range(0, shape.curves().size())
                .mapToObj(
                        i -> new Stroke(curves.get(i), Math.sqrt(shape.weights().get(i))))
                .toList();
        float stretch = drawing ? DRAWING_STRETCH : 0;
        Variations variations = drawing
                ? new Variations(workshop, strokes, box.logAspect(), DRAWING_BEND, stretch, 70, 300)
                : new Variations(
                        workshop,
                        strokes,
                        box.logAspect(),
                        PHOTO_BEND,
                        PHOTO_STRETCH,
                        working.minSize(),
                        working.maxSize());
        long seed = random.nextLong();
        List<Example> examples = IntStream.range(0, EXAMPLES)
                .parallel()
                .mapToObj(i -> variations.make(i, new Random(seed + 7919L * i)))
                .toList();
        List<Scene> scenes = new ArrayList<>(workshop.clutter(CLUTTER_SCENES, range, random));
        for (Example example : examples) {
            scenes.add(new Scene(
                    example.picture(), working, List.of(example.box()), List.of(example.box()), example.source()));
        }
        Outline outline = Outline.of(shape.curves(), box, -1);
        Lesson lesson = new Lesson(
                examples, scenes, box.logAspect(), stretch, List.of(outline), drawing ? Recipe.DRAWING : Recipe.PHOTO);
        View view = ViewLearner.learn(
                        lesson, workshop.codebook, workshop.options.ablation(), random, steps.part("", 0.8))
                .orElseThrow(() -> new TrainingException("the " + origin.words() + " has too little shape: none of its"
                        + " curves can be told from ordinary clutter; use a larger example with corners or bends"));
        Symmetry symmetry = Symmetry.of(curves);
        List<Pose> twins = TwinFinder.mistakes(workshop, curves, view, Math.min(200, working.maxSize() / 1.4));
        Template template =
                new Template(curves, symmetry.order(), (float) symmetry.centreX(), (float) symmetry.centreY(), twins);
        return new ShapeClass(name, origin, workshop.options.contours(), 1, sizes, template, List.of(view));
    }

    private static List<Polyline> inModelUnits(ExampleShape shape, OrientedBox box) {
        Pose toModel = box.pose().inverse();
        double length = shape.curves().stream().mapToDouble(Polyline::length).sum();
        double spacing = Math.max(1, Math.min(length / TEMPLATE_POINTS, box.size() / 80));
        return shape.curves().stream()
                .map(curve -> toModel.map(curve.spaced(spacing)))
                .toList();
    }
}
