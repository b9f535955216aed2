package io.shapestream.evaluation;

import io.shapestream.dataset.Dataset;
import io.shapestream.dataset.LabelledImage;
import io.shapestream.dataset.LabelledObject;
import io.shapestream.detection.Detection;
import io.shapestream.evaluation.ClassScore.Judged;
import io.shapestream.evaluation.ClassScore.Missed;
import io.shapestream.evaluation.ClassScore.Point;
import io.shapestream.geometry.Box;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;

/**
 * Detections scored against labels. Best first, each detection takes the free object of its class that it overlaps
 * most. A second detection of one object is a false positive, equal scores are taken together, and every image counts
 * in the false positives per image. A detection that lies on a crowd or a difficult object counts neither way.
 *
 * @param classes those of the data that have an object to find, in the data's order
 */
public record Scores(List<ClassScore> classes) {
    /** The intersection over union that a hit needs. */
    public static final double MIN_OVERLAP = 0.5;

    public Scores {
        classes = List.copyOf(classes);
    }

    /** Scores one list of detections for each of the data's images, in the same order. */
    public static Scores of(Dataset data, List<List<Detection>> detections) {
        if (detections.size() != data.images().size()) {
            throw new IllegalArgumentException(detections.size() + " lists of detections for "
                    + data.images().size() + " images");
        }
        return new Scores(data.categories().stream()
                .map(category -> score(category.name(), data.images(), detections))
                .filter(score -> score.objects() > 0)
                .toList());
    }

    /** Throws {@link IllegalArgumentException} if the data has no object of this class. */
    public ClassScore get(String className) {
        return classes.stream()
                .filter(score -> score.name().equals(className))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException("the data has no object of class " + className));
    }

    /** The mean of a measure over the classes, such as {@code ClassScore::averagePrecision}. */
    public double mean(ToDoubleFunction<ClassScore> measure) {
        return classes.stream().mapToDouble(measure).average().orElse(0);
    }

    /** The boxes to be found in one image. */
    static List<Box> targets(LabelledImage image, String className) {
        return image.objects().stream()
                .filter(object -> !object.ignored() && object.className().equals(className))
                .map(LabelledObject::box)
                .toList();
    }

    private static ClassScore score(String name, List<LabelledImage> images, List<List<Detection>> detections) {
        List<Judged> judged = new ArrayList<>();
        List<Missed> missed = new ArrayList<>();
        int objects = 0;
        for (int i = 0; i < images.size(); i++) {
            List<Box> free = new ArrayList<>(targets(images.get(i), name));
            objects += free.size();
            List<Detection> ranked = detections.get(i).stream()
                    .filter(detection -> detection.className().equals(name))
                    .sorted(Comparator.comparingDouble(Detection::score).reversed())
                    .toList();
            for (Detection detection : ranked) {
                Box hit = take(free, detection.box());
                if (hit != null || !liesOnIgnored(detection, images.get(i))) {
                    judged.add(new Judged(i, detection, hit));
                }
            }
            for (Box box : free) {
                missed.add(new Missed(i, box));
            }
        }
        judged.sort(Comparator.comparingDouble((Judged one) -> one.detection().score())
                .reversed());
        return new ClassScore(name, objects, curve(judged, objects, images.size()), judged, missed);
    }

    private static @Nullable Box take(List<Box> free, Box found) {
        Box best = null;
        double most = 0;
        for (Box box : free) {
            double overlap = box.overlap(found);
            if (overlap >= MIN_OVERLAP && overlap > most) {
                best = box;
                most = overlap;
            }
        }
        free.remove(best);
        return best;
    }

    /** COCO's rule for crowds: the overlap is measured against the detection's own area. */
    private static boolean liesOnIgnored(Detection detection, LabelledImage image) {
        Box box = detection.box();
        return image.objects().stream()
                .anyMatch(object -> object.ignored()
                        && object.className().equals(detection.className())
                        && object.box().intersection(box).area() / box.area() >= MIN_OVERLAP);
    }

    private static List<Point> curve(List<Judged> judged, int objects, int images) {
        List<Point> curve = new ArrayList<>();
        double hits = 0;
        for (int i = 0; i < judged.size(); i++) {
            hits += judged.get(i).hit() == null ? 0 : 1;
            double score = judged.get(i).detection().score();
            if (i + 1 == judged.size() || judged.get(i + 1).detection().score() != score) {
                curve.add(new Point(score, hits / objects, hits / (i + 1), (i + 1 - hits) / images));
            }
        }
        return curve;
    }
}
