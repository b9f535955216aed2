package io.shapestream.training;

import io.shapestream.dataset.Dataset;
import io.shapestream.dataset.LabelledImage;
import io.shapestream.dataset.LabelledObject;
import io.shapestream.encoding.Example;
import io.shapestream.geometry.PoseRange;
import io.shapestream.model.Origin;
import io.shapestream.model.ShapeClass;
import io.shapestream.model.Template;
import io.shapestream.model.View;
import io.shapestream.verification.Scene;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.ToDoubleFunction;

/** Learns one class from labelled images. */
final class ClassLearner {
    /** More images add little, and these bound the memory that training takes. */
    private static final int MOST_WITH_OBJECTS = 100;

    private static final int MOST_WITHOUT = 80;
    private static final int MOST_EXAMPLES = 150;

    /** Made-up clutter is added to every set, and fills a small one up to this many pictures. */
    private static final int LEAST_SCENES = 40;

    private static final int MADE_UP_SCENES = 16;

    private ClassLearner() {}

    static ShapeClass learn(Workshop workshop, Dataset data, String name, Steps steps) throws TrainingException {
        Random random = new Random(workshop.options.seed());
        steps.begin("tracing contours", 0.25);
        List<LabelledImage> images = images(data, name, random, steps);
        List<LabelledObject> objects = images.stream()
                .flatMap(image -> image.objects().stream())
                .filter(object -> LabelledPictures.isExample(object, name))
                .toList();
        ShapeClass.Sizes sizes = sizes(objects);
        PoseRange range = new PoseRange(sizes.least(), sizes.most(), 0);
        LabelledPictures pictures = new LabelledPictures(workshop, name, range, images);
        pictures.unread().forEach(cause -> steps.note("left out " + cause));
        if (pictures.twins().isEmpty()) {
            throw new TrainingException("none of the images that show class " + name + " can be read");
        }
        List<Scene> clutter = workshop.clutter(Math.max(MADE_UP_SCENES, LEAST_SCENES - images.size()), range, random);
        List<List<Example>> groups = ViewFinder.views(Workshop.sample(pictures.twins(), MOST_EXAMPLES, random), random);
        List<View> views = new ArrayList<>();
        for (List<Example> examples : groups) {
            List<Scene> scenes = new ArrayList<>(pictures.scenes(examples));
            scenes.addAll(clutter);
            double aspect = ViewFinder.meanAspect(examples);
            Lesson lesson =
                    new Lesson(examples, scenes, aspect, aspectSpread(examples, aspect), List.of(), Recipe.LABELLED);
            ViewLearner.learn(
                            lesson,
                            workshop.codebook,
                            workshop.options.ablation(),
                            random,
                            steps.part("", 0.75 / groups.size()))
                    .ifPresentOrElse(
                            views::add,
                            () -> steps.note(
                                    examples.size() + " examples of one view show no contours and are left out"));
        }
        if (views.isEmpty()) {
            throw new TrainingException(
                    "the boxes of class " + name + " hold no contours to learn from; check that they"
                            + " lie on the objects, and that the objects stand out from their ground");
        }
        return new ShapeClass(
                name,
                origin(objects, workshop.options),
                workshop.options.contours(),
                pictures.twins().size(),
                sizes,
                Template.NONE,
                views);
    }

    private static List<LabelledImage> images(Dataset data, String name, Random random, Steps steps) {
        List<LabelledImage> with = new ArrayList<>();
        List<LabelledImage> without = new ArrayList<>();
        for (LabelledImage image : data.images()) {
            (image.objects().stream().anyMatch(o -> LabelledPictures.isExample(o, name)) ? with : without).add(image);
        }
        if (with.size() > MOST_WITH_OBJECTS) {
            steps.note(
                    "learning from a random " + MOST_WITH_OBJECTS + " of the " + with.size() + " images that show it");
        }
        List<LabelledImage> images = new ArrayList<>(Workshop.sample(with, MOST_WITH_OBJECTS, random));
        images.addAll(Workshop.sample(without, MOST_WITHOUT, random));
        return images;
    }

    /** A few examples show only part of the range, so it is taken generously. */
    private static ShapeClass.Sizes sizes(List<LabelledObject> objects) {
        double[] sides = sorted(objects, object -> object.box().longerSide());
        double[] areas = sorted(objects, object -> Math.sqrt(object.box().area()));
        double median = sides[sides.length / 2];
        double least = Math.max(Math.min(sides[0], 40), Math.min(0.6 * sides[0], 0.33 * median));
        double most = Math.max(2 * sides[sides.length - 1], 4 * median);
        return new ShapeClass.Sizes((float) areas[areas.length / 2], (float) least, (float) most);
    }

    private static double[] sorted(List<LabelledObject> objects, ToDoubleFunction<LabelledObject> measure) {
        return objects.stream().mapToDouble(measure).sorted().toArray();
    }

    /** As if three more examples had shown the spread that most classes have. */
    private static float aspectSpread(List<Example> examples, double mean) {
        double squares = examples.stream()
                .mapToDouble(e -> Math.pow(e.box().logAspect() - mean, 2))
                .sum();
        return (float) Math.sqrt((squares + 3 * 0.18 * 0.18) / (examples.size() + 2));
    }

    private static Origin origin(List<LabelledObject> objects, TrainingOptions options) {
        if (!options.boxesOnly()
                && objects.stream().anyMatch(object -> !object.fragments().isEmpty())) {
            return Origin.MARKED_FRAGMENTS;
        }
        boolean outlined = !options.boxesOnly()
                && objects.stream().anyMatch(object -> !object.outline().isEmpty());
        return outlined ? Origin.OUTLINES : Origin.BOXES;
    }
}
