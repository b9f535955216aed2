package io.shapestream.detection;

import io.shapestream.contour.ContourSource;
import io.shapestream.contour.Contours;
import io.shapestream.encoding.Curves;
import io.shapestream.geometry.Box;
import io.shapestream.geometry.Pose;
import io.shapestream.image.Picture;
import io.shapestream.image.Resampling;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A frame after the first stage. Immutable, so it can pass between threads. */
public final class FrameContours {
    final Picture picture;
    final SearchOptions options;
    final List<Search> searches = new ArrayList<>();
    final double millis;

    private record Tracing(int halvings, ContourSource source) {}

    /** Traces each size and source once, however many classes need it. */
    FrameContours(Picture picture, SearchOptions options, List<Target> targets, ContourCache cache) {
        long start = System.nanoTime();
        this.picture = picture;
        this.options = options;
        Box window = window(targets);
        if (window.area() > 0) {
            plan(window, targets, cache);
        }
        millis = StageTimes.millisSince(start);
    }

    private void plan(Box window, List<Target> targets, ContourCache cache) {
        Picture seen = options.region() == null
                ? picture
                : Resampling.cropped(
                        picture, (int) window.x(), (int) window.y(), (int) window.width(), (int) window.height());
        Map<Tracing, List<Layer>> traced = new HashMap<>();
        for (Target target : targets) {
            ContourSource source = target.shape.contours();
            for (Octave octave : Octave.covering(target.range(options), seen.width(), seen.height())) {
                List<Layer> layers = traced.computeIfAbsent(
                        new Tracing(octave.halvings(), source),
                        unused -> layers(cache.contours(octave.shrink(seen), source), window, octave.factor()));
                layers.forEach(layer -> searches.add(new Search(target, layer, octave.range())));
            }
        }
    }

    /** A mirror image of an object is an ordinary one in the mirrored contours. */
    private List<Layer> layers(Contours contours, Box window, int factor) {
        Layer plain = new Layer(contours, new Pose(window.x(), window.y(), factor, 0));
        if (!options.mirror()) {
            return List.of(plain);
        }
        Pose flip = new Pose(contours.width(), 0, 1, 0, true);
        return List.of(plain, new Layer(Curves.mirrored(contours), flip.then(plain.toFrame)));
    }

    /** The whole pixels that an object centred in the search region can reach. */
    private Box window(List<Target> targets) {
        Box frame = new Box(0, 0, picture.width(), picture.height());
        Box region = options.region();
        if (region == null) {
            return frame;
        }
        double largest = targets.stream()
                .mapToDouble(t -> t.range(options).maxSize())
                .max()
                .orElse(0);
        double reach = Math.min(0.8 * largest, frame.longerSide());
        Box wider = Box.ofCorners(
                Math.floor(region.x() - reach),
                Math.floor(region.y() - reach),
                Math.ceil(region.right() + reach),
                Math.ceil(region.bottom() + reach));
        return region.intersection(frame).area() == 0 ? new Box(0, 0, 0, 0) : wider.intersection(frame);
    }
}
