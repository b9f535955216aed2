package io.shapestream.contour.network;

import java.awt.BasicStroke;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Area;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.awt.geom.RoundRectangle2D;
import java.util.Random;

/** Outlines like those of made things: plates, discs, gears, blobs and handles, with holes and notches. */
final class RandomShapes {
    private RandomShapes() {}

    /** A shape centred somewhere in a scene of this size. */
    static Shape part(int width, int height, Random random) {
        return placed(
                atOrigin(10 * Math.pow(10, random.nextDouble()), random),
                random.nextDouble(width),
                random.nextDouble(height),
                random);
    }

    /** A shape moved to a point, and most often turned. */
    static Shape placed(Shape shape, double x, double y, Random random) {
        AffineTransform pose = AffineTransform.getTranslateInstance(x, y);
        pose.rotate(random.nextInt(4) == 0 ? 0 : random.nextDouble(2 * Math.PI));
        return pose.createTransformedShape(shape);
    }

    /** A shape that reaches about {@code radius} from the origin. */
    static Shape atOrigin(double radius, Random random) {
        Area area = new Area(simple(radius, random));
        for (int i = radius < 14 ? 0 : random.nextInt(4); i > 0; i--) {
            Shape piece = simple(Math.max(5, radius * random.nextDouble(0.1, 0.5)), random);
            double x = radius * random.nextDouble(-0.7, 0.7);
            double y = radius * random.nextDouble(-0.7, 0.7);
            Area placed = new Area(AffineTransform.getTranslateInstance(x, y).createTransformedShape(piece));
            if (random.nextInt(3) == 0) {
                area.add(placed);
            } else {
                area.subtract(placed);
            }
        }
        return area;
    }

    /** An open curve across a scene of this size. */
    static Shape curve(int width, int height, Random random) {
        Path2D path = new Path2D.Double();
        path.moveTo(random.nextDouble(width), random.nextDouble(height));
        for (int i = random.nextInt(1, 3); i > 0; i--) {
            double x = random.nextDouble(width);
            double y = random.nextDouble(height);
            if (random.nextBoolean()) {
                path.lineTo(x, y);
            } else {
                path.quadTo(random.nextDouble(width), random.nextDouble(height), x, y);
            }
        }
        return path;
    }

    private static Shape simple(double radius, Random random) {
        double other = Math.max(4, radius * (random.nextInt(3) == 0 ? 1 : random.nextDouble(0.15, 1)));
        return switch (random.nextInt(8)) {
            case 0, 1 -> new Ellipse2D.Double(-radius, -other, 2 * radius, 2 * other);
            case 2 -> new Rectangle2D.Double(-radius, -other, 2 * radius, 2 * other);
            case 3 -> new RoundRectangle2D.Double(-radius, -other, 2 * radius, 2 * other, other, other);
            case 4 -> polygon(radius, false, random);
            case 5 -> polygon(radius, true, random);
            case 6 -> gear(radius, random);
            default ->
                radius < 20
                        ? polygon(radius, false, random)
                        : new BasicStroke(random.nextFloat(7, 14)).createStrokedShape(polygon(radius, true, random));
        };
    }

    /** Corners at random distances from the origin, or a smooth curve that they steer. */
    private static Shape polygon(double radius, boolean smooth, Random random) {
        int count = random.nextInt(3, 10);
        double[] xs = new double[count];
        double[] ys = new double[count];
        for (int i = 0; i < count; i++) {
            double angle = 2 * Math.PI * (i + random.nextDouble(0.6)) / count;
            double distance = radius * random.nextDouble(0.45, 1.3);
            xs[i] = distance * Math.cos(angle);
            ys[i] = distance * Math.sin(angle);
        }
        Path2D path = new Path2D.Double();
        path.moveTo((xs[count - 1] + xs[0]) / 2, (ys[count - 1] + ys[0]) / 2);
        for (int i = 0; i < count; i++) {
            if (smooth) {
                path.quadTo(xs[i], ys[i], (xs[i] + xs[(i + 1) % count]) / 2, (ys[i] + ys[(i + 1) % count]) / 2);
            } else {
                path.lineTo(xs[i], ys[i]);
            }
        }
        path.closePath();
        return path;
    }

    private static Shape gear(double radius, Random random) {
        int corners = 4 * Math.max(3, (int) (2 * Math.PI * radius / random.nextDouble(18, 45)));
        double root = radius - Math.min(radius / 3, random.nextDouble(5, 14));
        Path2D path = new Path2D.Double();
        path.moveTo(radius, 0);
        for (int i = 1; i < corners; i++) {
            double distance = i % 4 < 2 ? radius : root;
            double angle = 2 * Math.PI * i / corners;
            path.lineTo(distance * Math.cos(angle), distance * Math.sin(angle));
        }
        path.closePath();
        return path;
    }
}
