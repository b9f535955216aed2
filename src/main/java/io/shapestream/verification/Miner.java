package io.shapestream.verification;

import io.shapestream.geometry.OrientedBox;
import io.shapestream.geometry.Pose;
import io.shapestream.geometry.PoseRange;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Random;

/** Finds the boxes of clutter in a scene that a classifier likes most: its hard negatives. */
final class Miner {
    private static final int RANDOM_BOXES = 600;
    private static final int REFINED = 30;

    /** The share of random boxes at any angle: turned clutter is new clutter, and searches may turn. */
    private static final double TURNED = 0.5;

    private Miner() {}

    /** Boxes anywhere in the scene, larger sizes as often as smaller ones. */
    static List<OrientedBox> randomBoxes(Scene scene, double logAspect, double aspectSpread, int count, Random random) {
        double width = scene.picture().width();
        double height = scene.picture().height();
        double least = scene.range().minSize();
        double most = Math.max(least, Math.min(scene.range().maxSize(), 0.9 * Math.max(width, height)));
        List<OrientedBox> boxes = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            double aspect = logAspect + aspectSpread * random.nextGaussian();
            double side = least * Math.pow(most / least, Math.pow(random.nextDouble(), 1.3));
            double angle = random.nextDouble() < TURNED ? (2 * random.nextDouble() - 1) * Math.PI : 0;
            double size = side / Math.exp(Math.abs(aspect) / 2);
            double x = width / 2 + (random.nextDouble() - 0.5) * Math.max(0, width - 0.7 * size);
            double y = height / 2 + (random.nextDouble() - 0.5) * Math.max(0, height - 0.7 * size);
            boxes.add(OrientedBox.of(new Pose(x, y, size, angle), aspect));
        }
        return boxes;
    }

    static List<OrientedBox> hardest(Scene scene, List<Proposal> proposals, Classifier classifier, Random random) {
        List<OrientedBox> starts =
                randomBoxes(scene, classifier.pyramid().logAspect(), classifier.aspectSpread(), RANDOM_BOXES, random);
        proposals.forEach(proposal -> starts.add(proposal.box()));
        List<Refinement> searches = new ArrayList<>();
        for (OrientedBox start : starts) {
            if (scene.isClutter(start)) {
                PoseRange range =
                        start.angle() == 0 ? scene.range() : scene.range().atAnyAngle();
                searches.add(new Refinement(scene.picture().map(), classifier, range, start));
            }
        }
        searches.sort(Comparator.comparingDouble(search -> -search.score()));
        List<OrientedBox> hard = new ArrayList<>();
        for (Refinement search : searches.subList(0, Math.min(REFINED, searches.size()))) {
            search.sweep(0);
            search.sweep(Refinement.SWEEPS - 1);
            OrientedBox box = search.box();
            if (search.score() > -0.9 && scene.isClutter(box) && hard.stream().allMatch(h -> h.overlap(box) < 0.75)) {
                hard.add(box);
            }
        }
        return hard;
    }
}
