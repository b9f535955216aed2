package io.shapestream.verification;

import io.shapestream.encoding.Encoding;
import io.shapestream.geometry.OrientedBox;
import io.shapestream.geometry.Pose;
import io.shapestream.geometry.PoseRange;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Scores every upright window. Detection never does; it is the reference that evidence accumulation is measured by. */
public final class WindowScan {
    private static final double STRIDE = 0.08;
    private static final double GROWTH = 1.15;

    private WindowScan() {}

    /** The best distinct windows. */
    public static List<OrientedBox> best(Encoding picture, Classifier classifier, PoseRange range, int most) {
        List<Refinement> windows = new ArrayList<>();
        double aspect = classifier.pyramid().logAspect();
        double largest = Math.min(range.maxSize(), 1.1 * Math.max(picture.width(), picture.height()));
        for (double side = range.minSize(); side <= largest; side *= GROWTH) {
            double size = side / Math.exp(Math.abs(aspect) / 2);
            for (double y = size / 4; y < picture.height() - size / 4; y += STRIDE * size) {
                for (double x = size / 4; x < picture.width() - size / 4; x += STRIDE * size) {
                    OrientedBox box = OrientedBox.of(new Pose(x, y, size, 0), aspect);
                    windows.add(new Refinement(picture.map(), classifier, range, box));
                }
            }
        }
        windows.sort(Comparator.comparingDouble(window -> -window.score()));
        List<OrientedBox> kept = new ArrayList<>();
        for (int i = 0; i < windows.size() && kept.size() < most; i++) {
            OrientedBox box = windows.get(i).box();
            if (kept.stream().allMatch(other -> other.overlap(box) < 0.6)) {
                kept.add(box);
            }
        }
        return kept;
    }
}
