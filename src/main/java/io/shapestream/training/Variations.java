package io.shapestream.training;

import io.shapestream.contour.ContourFinder;
import io.shapestream.contour.ContourSource;
import io.shapestream.contour.Contours;
import io.shapestream.encoding.Example;
import io.shapestream.geometry.Box;
import io.shapestream.geometry.OrientedBox;
import io.shapestream.geometry.Polyline;
import io.shapestream.geometry.Pose;
import io.shapestream.image.Picture;
import io.shapestream.training.Background.Stroke;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;

/**
 * Makes a training example out of one shape, as a photo of it might be traced: bent, at another size, among clutter,
 * with its contours broken, faded, and sometimes partly covered.
 */
final class Variations {
    /** The first few examples are the shape itself, so that a rigid copy of it always matches well. */
    private static final int PERFECT = 4;

    private static final int BUMPS = 8;

    /** The share of a contour that is lost in gaps. */
    private static final double DROP = 0.12;

    /** The share of examples that are partly covered. */
    private static final double COVERED = 0.5;

    /** The usual length between breaks, in model units. */
    private static final double PIECE = 1.2;

    /** The usual share of clutter that also runs over the object, as its markings. */
    private static final double INNER = 0.5;

    private final Workshop workshop;
    private final List<Stroke> shape;
    private final double logAspect;
    private final double bend;
    private final double stretch;
    private final double leastSize;
    private final double mostSize;

    /**
     * @param shape in model units
     * @param bend the usual displacement of a point, in model units
     * @param stretch the standard deviation of the log aspect
     * @param leastSize of the longer side, in pixels
     */
    Variations(
            Workshop workshop,
            List<Stroke> shape,
            double logAspect,
            double bend,
            double stretch,
            double leastSize,
            double mostSize) {
        this.workshop = workshop;
        this.shape = shape;
        this.logAspect = logAspect;
        this.bend = bend;
        this.stretch = stretch;
        this.leastSize = leastSize;
        this.mostSize = mostSize;
    }

    Example make(int source, Random random) {
        double side = leastSize * Math.pow(mostSize / leastSize, random.nextDouble());
        double size = side / Math.exp(Math.abs(logAspect) / 2);
        double amount = source < PERFECT ? 0 : 0.4 + 1.2 * random.nextDouble();
        List<Polyline> curves = bent(amount, random);
        Box bounds = Polyline.bounds(curves);
        int width = (int) (size * (bounds.width() + 0.6));
        int height = (int) (size * (bounds.height() + 0.6));
        Pose pose = new Pose(width / 2.0 - size * bounds.centreX(), height / 2.0 - size * bounds.centreY(), size, 0);
        List<Polyline> placed =
                curves.stream().map(curve -> pose.map(curve).spaced(1.1)).toList();
        OrientedBox box = OrientedBox.of(Polyline.bounds(placed));

        List<Stroke> strokes = new ArrayList<>();
        Polyline.Area visible =
                source >= PERFECT && random.nextDouble() < COVERED ? cover(box, strokes, random) : (x, y) -> true;
        for (int i = 0; i < placed.size(); i++) {
            for (Polyline piece : source < PERFECT ? List.of(placed.get(i)) : broken(placed.get(i), size, random)) {
                double strength = shape.get(i).strength() * (0.35 + 0.6 * random.nextDouble());
                piece.keeping(visible).forEach(run -> strokes.add(new Stroke(run, strength)));
            }
        }
        addClutter(strokes, placed, width, height, random);
        return new Example(workshop.encode(traced(strokes, width, height)), box, placed, source);
    }

    /** Draws the strokes as a contour map and traces it, so that chains part and join as they do in a photo. */
    private static Contours traced(List<Stroke> strokes, int width, int height) {
        byte[] map = new byte[width * height];
        for (Stroke stroke : strokes) {
            Polyline curve = stroke.curve().spaced(0.7);
            for (int i = 0; i < curve.size(); i++) {
                for (int y = Math.max(0, (int) curve.y(i) - 1); y <= Math.min(height - 1, curve.y(i) + 1); y++) {
                    for (int x = Math.max(0, (int) curve.x(i) - 1); x <= Math.min(width - 1, curve.x(i) + 1); x++) {
                        double dx = x + 0.5 - curve.x(i);
                        double dy = y + 0.5 - curve.y(i);
                        int value = (int) (255 * stroke.strength() * (1 - (dx * dx + dy * dy) / 3));
                        map[y * width + x] = (byte) Math.max(value, map[y * width + x] & 0xff);
                    }
                }
            }
        }
        return ContourFinder.of(ContourSource.SUPPLIED).find(new Picture(width, height, 1, map));
    }

    /** A stretch, a shear, a lean, and a few smooth bumps. */
    private List<Polyline> bent(double amount, Random random) {
        double halfWidth = Math.exp(logAspect / 2) / 2;
        double halfHeight = 0.25 / halfWidth;
        double[][] bumps = new double[BUMPS][];
        for (int b = 0; b < BUMPS; b++) {
            bumps[b] = new double[] {
                halfWidth * (2 * random.nextDouble() - 1),
                halfHeight * (2 * random.nextDouble() - 1),
                amount * bend * random.nextGaussian(),
                amount * bend * random.nextGaussian()
            };
        }
        double widen = Math.exp(amount * stretch * random.nextGaussian() / 2);
        double shear = amount * bend * random.nextGaussian() * Math.min(1, halfWidth / halfHeight);
        List<Polyline> curves = new ArrayList<>();
        for (Stroke stroke : shape) {
            float[] xy = stroke.curve().toArray();
            for (int i = 0; i < xy.length; i += 2) {
                double u = xy[i] + shear * xy[i + 1];
                double v = xy[i + 1];
                for (double[] bump : bumps) {
                    double pull = Math.exp(-(Math.pow(xy[i] - bump[0], 2) + Math.pow(xy[i + 1] - bump[1], 2)) / 0.18);
                    u += pull * bump[2];
                    v += pull * bump[3];
                }
                xy[i] = (float) (u * widen);
                xy[i + 1] = (float) (v / widen);
            }
            curves.add(Polyline.of(xy));
        }
        return curves;
    }

    private static List<Polyline> broken(Polyline curve, double size, Random random) {
        List<Polyline> pieces = new ArrayList<>();
        double usual = PIECE * size * (0.4 + 1.6 * random.nextDouble());
        for (int from = 0; from < curve.size() - 1; ) {
            int to = (int) Math.min(curve.size(), from + 4 - usual * Math.log(1 - random.nextDouble()));
            pieces.add(curve.slice(from, to));
            from = to + (int) (random.nextDouble() < 0.5 ? 0 : 4 * DROP * usual * random.nextDouble());
        }
        return pieces;
    }

    /** Puts the edge of something round in front of the object, and returns what is left in sight. */
    private static Polyline.Area cover(OrientedBox box, List<Stroke> strokes, Random random) {
        double towards = 2 * Math.PI * random.nextDouble();
        double radius = box.longerSide() * (0.4 + random.nextDouble());
        double depth = 0.35 * random.nextDouble();
        double centreX = box.x() + Math.cos(towards) * (radius + depth * box.width());
        double centreY = box.y() + Math.sin(towards) * (radius + depth * box.height());
        float[] rim = new float[2 * 48];
        for (int i = 0; i < rim.length; i += 2) {
            rim[i] = (float) (centreX + radius * Math.cos(Math.PI * i / 47));
            rim[i + 1] = (float) (centreY + radius * Math.sin(Math.PI * i / 47));
        }
        strokes.add(new Stroke(Polyline.of(rim), 0.4 + 0.5 * random.nextDouble()));
        return (x, y) -> Math.hypot(x - centreX, y - centreY) > radius;
    }

    /** An object hides what is behind it, but may have markings of its own. */
    private static void addClutter(List<Stroke> strokes, List<Polyline> object, int width, int height, Random random) {
        float[] left = new float[height];
        float[] right = new float[height];
        Arrays.fill(left, width);
        for (Polyline curve : object) {
            for (int i = 0; i < curve.size(); i++) {
                for (int row = Math.max(0, (int) curve.y(i) - 2); row <= Math.min(height - 1, curve.y(i) + 2); row++) {
                    left[row] = Math.min(left[row], curve.x(i) - 3);
                    right[row] = Math.max(right[row], curve.x(i) + 3);
                }
            }
        }
        double markings = INNER * 2 * random.nextDouble();
        for (Stroke stroke : Background.shipped().scatter(width, height, random)) {
            if (random.nextDouble() < markings) {
                strokes.add(stroke);
            } else {
                stroke.curve()
                        .keeping((x, y) -> y < 0 || y >= height || x < left[(int) y] || x > right[(int) y])
                        .forEach(run -> strokes.add(new Stroke(run, stroke.strength())));
            }
        }
    }
}
