package io.shapestream.evaluation;

import io.shapestream.detection.Detection;
import io.shapestream.evaluation.ClassScore.Judged;
import io.shapestream.evaluation.ClassScore.Missed;
import io.shapestream.geometry.Box;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A miss or a false alarm, with its likely cause.
 *
 * @param image index into the data's images
 * @param focus the missed object or the false box
 * @param detection the detection to draw beside the labels, if there is one
 */
record Mistake(int image, Box focus, @Nullable Detection detection, String cause) {
    /** Boxes that overlap this much are about the same object. */
    private static final double NEAR = 0.2;

    /** Objects that nothing hit, then those hit with a score under the threshold, lowest first. */
    static List<Mistake> worstMisses(Evaluation run, ClassScore score, int most) {
        List<Mistake> misses = new ArrayList<>();
        score.missed().stream().limit(most).forEach(missed -> misses.add(miss(run, score.name(), missed)));
        for (int i = score.judged().size() - 1; i >= 0 && misses.size() < most; i--) {
            Judged judged = score.judged().get(i);
            Detection weak = judged.detection();
            if (judged.hit() != null && weak.score() < run.minScore()) {
                misses.add(new Mistake(judged.image(), judged.hit(), weak, "hit, but " + scored(weak)));
            }
        }
        return misses;
    }

    /** The false positives that score highest, whether or not they pass the threshold. */
    static List<Mistake> worstFalseAlarms(Evaluation run, ClassScore score, int most) {
        return score.judged().stream()
                .filter(judged -> judged.hit() == null)
                .limit(most)
                .map(judged -> falseAlarm(run, judged))
                .toList();
    }

    private static Mistake miss(Evaluation run, String className, Missed missed) {
        ImageResult result = run.results().get(missed.image());
        Detection nearest = result.detections().stream()
                .filter(found ->
                        found.className().equals(className) && found.box().overlap(missed.box()) >= NEAR)
                .max(Comparator.comparingDouble(Detection::score))
                .orElse(null);
        String cause;
        if (result.error() != null) {
            cause = "the image could not be read";
        } else if (mostOverlap(missed.box(), result.regions().getOrDefault(className, List.of()))
                >= Scores.MIN_OVERLAP) {
            cause = "a region hit it, but no detection did";
        } else {
            cause = "none of the best " + Evaluation.BEST_REGIONS + " regions hit it";
        }
        if (nearest != null) {
            cause += "; a box at IoU " + Table.decimal(nearest.box().overlap(missed.box()), 2) + " " + scored(nearest);
        }
        return new Mistake(missed.image(), missed.box(), nearest, cause);
    }

    private static Mistake falseAlarm(Evaluation run, Judged judged) {
        Detection found = judged.detection();
        double overlap =
                mostOverlap(found.box(), Scores.targets(run.data().images().get(judged.image()), found.className()));
        String cause;
        if (overlap >= Scores.MIN_OVERLAP) {
            cause = "a second box on one object";
        } else if (overlap >= NEAR) {
            cause = "a loose box, at IoU " + Table.decimal(overlap, 2);
        } else {
            cause = "no object here";
        }
        String dropped = found.score() < run.minScore() ? ", under the threshold" : "";
        return new Mistake(judged.image(), found.box(), found, cause + "; " + scored(found) + dropped);
    }

    private static double mostOverlap(Box box, List<Box> others) {
        return others.stream().mapToDouble(box::overlap).max().orElse(0);
    }

    private static String scored(Detection detection) {
        return "scored " + Table.decimal(detection.score(), 3);
    }
}
