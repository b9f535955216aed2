package io.shapestream.evaluation;

import io.shapestream.detection.Detection;
import io.shapestream.geometry.Box;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How well one class was detected.
 *
 * @param objects how many there are to find, ignored ones aside
 * @param curve one point for each distinct score, highest first
 * @param judged every detection that counts, best first
 * @param missed the objects that no detection hit, whatever its score
 */
public record ClassScore(String name, int objects, List<Point> curve, List<Judged> judged, List<Missed> missed) {
    public ClassScore {
        curve = List.copyOf(curve);
        judged = List.copyOf(judged);
        missed = List.copyOf(missed);
    }

    /** The outcome of keeping the detections that score this much or more. FPPI is false positives per image. */
    public record Point(double score, double recall, double precision, double fppi) {}

    /** A detection in the image at this index, with the box that it hit, if any. */
    public record Judged(
            int image, Detection detection, @Nullable Box hit) {}

    /** An object in the image at this index. */
    public record Missed(int image, Box box) {}

    /** The area under the interpolated precision/recall curve. */
    public double averagePrecision() {
        double area = 0;
        double precision = 0;
        for (int i = curve.size() - 1; i >= 0; i--) {
            precision = Math.max(precision, curve.get(i).precision());
            area += precision
                    * (curve.get(i).recall() - (i == 0 ? 0 : curve.get(i - 1).recall()));
        }
        return area;
    }

    /** The share of objects found with at most this many false positives per image. */
    public double detectionRate(double fppi) {
        return curve.stream()
                .filter(point -> point.fppi() <= fppi)
                .mapToDouble(Point::recall)
                .max()
                .orElse(0);
    }

    /** The outcome at a threshold. Precision is 0 when nothing is kept, so that silence never raises a mean. */
    public Point at(double minScore) {
        Point last = new Point(minScore, 0, 0, 0);
        for (Point point : curve) {
            if (point.score() < minScore) {
                break;
            }
            last = point;
        }
        return last;
    }
}
