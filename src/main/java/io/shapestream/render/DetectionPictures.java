package io.shapestream.render;

import io.shapestream.detection.Detection;
import io.shapestream.detection.Explanation;
import io.shapestream.geometry.Box;
import io.shapestream.geometry.Polyline;
import io.shapestream.image.Picture;
import java.awt.Color;
import java.awt.image.BufferedImage;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Supplier;

/** Draws detections, and each stage that led to them, over the picture that they came from. */
public final class DetectionPictures {

    /** Regions that verification refused are drawn too, but only the strongest, or they would hide the picture. */
    private static final int REFUSED_REGIONS = 12;

    private DetectionPictures() {}

    /** The picture with each detection's outline, box, class and score. */
    public static BufferedImage detections(Picture picture, List<Detection> detections) {
        Sketch sketch = new Sketch(picture);
        for (Detection detection : detections) {
            Color colour = colour(detection.className());
            sketch.box(detection.box(), colour, 1.2);
            detection.outline().forEach(line -> sketch.trace(Paths.of(line), colour, 2.2));
        }
        // The best label is drawn last, on top.
        for (int i = detections.size() - 1; i >= 0; i--) {
            Detection detection = detections.get(i);
            label(sketch, "%s %.2f", detection.className(), detection.score(), detection.box());
        }
        return sketch.image();
    }

    /**
     * One picture a stage, in order, under the names contours, fragments, evidence and regions. Each is drawn when it
     * is asked for, so that only one need be in memory.
     */
    public static Map<String, Supplier<BufferedImage>> stages(Picture picture, Explanation explanation) {
        Map<String, Supplier<BufferedImage>> stages = new LinkedHashMap<>();
        stages.put("contours", () -> contours(picture, explanation, 1).image());
        stages.put("fragments", () -> fragments(picture, explanation));
        stages.put("evidence", () -> evidence(picture, explanation));
        stages.put("regions", () -> regions(picture, explanation));
        return stages;
    }

    private static Sketch contours(Picture picture, Explanation explanation, double opacity) {
        Sketch sketch = new Sketch(picture).dim(0.75);
        Color colour = Sketch.faded(Color.WHITE, opacity);
        explanation.contours().forEach(chain -> sketch.stroke(Paths.of(chain), colour, 1.1));
        return sketch;
    }

    /** Fragments of one code share a colour. */
    private static BufferedImage fragments(Picture picture, Explanation explanation) {
        Sketch sketch = contours(picture, explanation, 0.2);
        for (Explanation.CodedFragment fragment : explanation.fragments()) {
            sketch.stroke(Paths.of(fragment.curve()), Sketch.colour(fragment.code()), 1.6);
        }
        return sketch.image();
    }

    /** The fragments behind each detection, or behind the strongest region if nothing was found, numbered in order. */
    private static BufferedImage evidence(Picture picture, Explanation explanation) {
        Sketch sketch = contours(picture, explanation, 0.2);
        List<Explanation.ExplainedRegion> accepted = accepted(explanation);
        for (Explanation.ExplainedRegion region : accepted.isEmpty() ? refused(explanation, 1) : accepted) {
            List<Polyline> curves = region.steps().stream()
                    .map(step -> explanation.fragments().get(step.fragment()).curve())
                    .toList();
            for (int i = curves.size() - 1; i >= 0; i--) {
                sketch.trace(Paths.of(curves.get(i)), Sketch.colour(i), 2.6);
            }
            for (int i = curves.size() - 1; i >= 0; i--) {
                Polyline middle = curves.get(i).resampled(3);
                String text = String.format(
                        Locale.ROOT, "%d: %+.1f", i + 1, region.steps().get(i).gain());
                sketch.label(text, middle.x(1), middle.y(1), Sketch.colour(i));
            }
        }
        return sketch.image();
    }

    private static BufferedImage regions(Picture picture, Explanation explanation) {
        Sketch sketch = new Sketch(picture).dim(0.45);
        for (Explanation.ExplainedRegion region : refused(explanation, REFUSED_REGIONS)) {
            sketch.box(region.box(), Sketch.faded(colour(region.className()), 0.7), 0.9);
        }
        for (Explanation.ExplainedRegion region : accepted(explanation)) {
            sketch.box(region.box(), colour(region.className()), 2.2);
            label(sketch, "%s %+.1f", region.className(), region.evidence(), region.box());
        }
        return sketch.image();
    }

    private static List<Explanation.ExplainedRegion> accepted(Explanation explanation) {
        return explanation.regions().stream()
                .filter(region -> region.detection() >= 0)
                .toList();
    }

    private static List<Explanation.ExplainedRegion> refused(Explanation explanation, int count) {
        return explanation.regions().stream()
                .filter(region -> region.detection() < 0)
                .sorted(Comparator.comparingDouble(region -> -region.evidence()))
                .limit(count)
                .toList();
    }

    private static void label(Sketch sketch, String form, String className, double value, Box box) {
        sketch.label(String.format(Locale.ROOT, form, className, value), box.x(), box.y(), colour(className));
    }

    private static Color colour(String className) {
        return Sketch.colour(className.hashCode());
    }
}
