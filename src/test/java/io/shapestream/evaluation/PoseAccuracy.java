package io.shapestream.evaluation;

import io.shapestream.detection.Detection;
import io.shapestream.detection.Detector;
import io.shapestream.detection.Part;
import io.shapestream.detection.Scene;
import io.shapestream.detection.SearchOptions;
import io.shapestream.detection.Taught;
import io.shapestream.geometry.Polyline;
import io.shapestream.geometry.Pose;
import io.shapestream.training.TrainingException;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Random;

/**
 * Measures how exactly the public API places a rigid part: taught from one photo, then drawn among clutter at known
 * turns, at scales from 0.7 to 1.4, with noise. Run it from the test classes, with the number of frames as argument.
 */
public final class PoseAccuracy {
    private static final SearchOptions ANY_ANGLE = SearchOptions.DEFAULTS.withRotation(180);
    private static final int[] NOISE_LEVELS = {0, 5, 10, 20};

    /** Errors at the 95th percentile, in which a missed part counts as an infinite error. */
    record Errors(int found, double degrees, double pixels, double scalePercent) {}

    private PoseAccuracy() {}

    public static void main(String[] args) throws IOException, TrainingException {
        int frames = args.length > 0 ? Integer.parseInt(args[0]) : 200;
        System.out.println("noise  found    95th-percentile error: degrees  pixels  scale %");
        for (int noise : NOISE_LEVELS) {
            Errors errors = measure(frames, noise);
            System.out.printf(
                    Locale.ROOT,
                    "%5d  %d/%d %32.3f %7.3f %8.3f%n",
                    noise,
                    errors.found,
                    frames,
                    errors.degrees,
                    errors.pixels,
                    errors.scalePercent);
        }
    }

    /** {@code noise} is a standard deviation in grey levels; the part differs from its ground by about 135. */
    static Errors measure(int frames, double noise) throws IOException, TrainingException {
        Detector detector = Taught.fromPhoto(Part.BRACKET);
        // As on a production line, the reference point is where the detector puts the part in the teaching photo.
        double[] taught = centre(detector.detect(Taught.photoOf(Part.BRACKET), ANY_ANGLE)
                .detections()
                .get(0));
        double u = taught[0] - Taught.POSE.x();
        double v = taught[1] - Taught.POSE.y();
        double[][] errors = new double[3][frames];
        Arrays.stream(errors).forEach(row -> Arrays.fill(row, Double.POSITIVE_INFINITY));
        Random random = new Random(1);
        int found = 0;
        for (int frame = 0; frame < frames; frame++) {
            Pose truth = new Pose(
                    random.nextDouble(110, 290),
                    random.nextDouble(110, 190),
                    random.nextDouble(0.7, 1.4),
                    random.nextDouble(-Math.PI, Math.PI));
            Scene scene =
                    new Scene(400, 300, Scene.LIGHT).clutter(40, 30, frame).fill(Part.BRACKET, truth, Scene.DARK);
            List<Detection> detections = detector.detect(
                            scene.noise(noise, frame).picture(), ANY_ANGLE)
                    .detections();
            if (!detections.isEmpty()) {
                Detection best = detections.get(0);
                double[] centre = centre(best);
                errors[0][found] = Math.abs(Math.IEEEremainder(best.angle() - Math.toDegrees(truth.angle()), 360));
                errors[1][found] = Math.hypot(centre[0] - truth.mapX(u, v), centre[1] - truth.mapY(u, v));
                errors[2][found++] = 100 * Math.abs(best.scale() / truth.scale() - 1);
            }
        }
        return new Errors(found, percentile95(errors[0]), percentile95(errors[1]), percentile95(errors[2]));
    }

    /** The centre of mass of the outline, which moves with the part however it is turned. */
    private static double[] centre(Detection detection) {
        double x = 0;
        double y = 0;
        double total = 0;
        for (Polyline line : detection.outline()) {
            for (int i = 1; i < line.size(); i++) {
                double length = Math.hypot(line.x(i) - line.x(i - 1), line.y(i) - line.y(i - 1));
                x += length * (line.x(i) + line.x(i - 1)) / 2;
                y += length * (line.y(i) + line.y(i - 1)) / 2;
                total += length;
            }
        }
        return new double[] {x / total, y / total};
    }

    private static double percentile95(double[] errors) {
        Arrays.sort(errors);
        return errors[(int) Math.ceil(0.95 * errors.length) - 1];
    }
}
