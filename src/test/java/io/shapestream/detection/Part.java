package io.shapestream.detection;

import io.shapestream.geometry.Box;
import io.shapestream.geometry.Polyline;
import io.shapestream.geometry.Pose;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Area;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.awt.geom.PathIterator;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Flat parts for drawn scenes. Each is 120 units long and has its box centred on the origin. */
public enum Part {
    /** An L with unequal arms and a hole; its mirror image is a different part. */
    BRACKET,
    RECTANGLE,
    SQUARE,
    CIRCLE,
    ELLIPSE,
    WASHER,
    /** A washer with a keyway in its bore. */
    KEYED_WASHER,
    /** Eight teeth and a bore. */
    GEAR;

    public static final double LENGTH = 120;

    public Shape at(Pose pose) {
        AffineTransform transform = AffineTransform.getTranslateInstance(pose.x(), pose.y());
        transform.rotate(pose.angle());
        transform.scale(pose.mirrored() ? -pose.scale() : pose.scale(), pose.scale());
        return transform.createTransformedShape(shape());
    }

    public Box box(Pose pose) {
        return Polyline.bounds(outline(pose));
    }

    /** The closed boundaries, as polygons. */
    public List<Polyline> outline(Pose pose) {
        List<Polyline> loops = new ArrayList<>();
        float[] xy = new float[0];
        float[] point = new float[6];
        for (PathIterator path = at(pose).getPathIterator(null, 0.005); !path.isDone(); path.next()) {
            boolean closing = path.currentSegment(point) == PathIterator.SEG_CLOSE;
            xy = Arrays.copyOf(xy, xy.length + 2);
            System.arraycopy(closing ? xy : point, 0, xy, xy.length - 2, 2);
            if (closing) {
                loops.add(Polyline.of(xy));
                xy = new float[0];
            }
        }
        return loops;
    }

    /** The farthest that any point of these curves lies from the posed part's boundary. */
    public double farthest(List<Polyline> curves, Pose pose) {
        List<Polyline> loops = outline(pose);
        double farthest = 0;
        for (Polyline curve : curves) {
            for (int i = 0; i < curve.size(); i++) {
                double nearest = Double.POSITIVE_INFINITY;
                for (Polyline loop : loops) {
                    for (int j = 1; j < loop.size(); j++) {
                        nearest = Math.min(
                                nearest,
                                Line2D.ptSegDist(
                                        loop.x(j - 1), loop.y(j - 1), loop.x(j), loop.y(j), curve.x(i), curve.y(i)));
                    }
                }
                farthest = Math.max(farthest, nearest);
            }
        }
        return farthest;
    }

    private Shape shape() {
        return switch (this) {
            case BRACKET ->
                without(polygon(-60, -42, 60, -42, 60, -14, -14, -14, -14, 28, -28, 42, -60, 42), disc(-37, -16, 11));
            case RECTANGLE -> new Rectangle2D.Double(-60, -35, 120, 70);
            case SQUARE -> new Rectangle2D.Double(-60, -60, 120, 120);
            case CIRCLE -> disc(0, 0, 60);
            case ELLIPSE -> new Ellipse2D.Double(-60, -36, 120, 72);
            case WASHER -> without(disc(0, 0, 60), disc(0, 0, 28));
            case KEYED_WASHER -> without(WASHER.shape(), new Rectangle2D.Double(20, -6, 16, 12));
            case GEAR -> without(teeth(), disc(0, 0, 18));
        };
    }

    private static Shape teeth() {
        double[] xy = new double[64];
        double[] withinTooth = {-0.24, -0.13, 0.13, 0.24};
        for (int k = 0; k < 32; k++) {
            int tooth = k / 4;
            double angle = tooth * Math.PI / 4 + withinTooth[k % 4];
            double radius = k % 4 == 1 || k % 4 == 2 ? 60 / Math.cos(0.13) : 44;
            xy[2 * k] = radius * Math.cos(angle);
            xy[2 * k + 1] = radius * Math.sin(angle);
        }
        return polygon(xy);
    }

    private static Shape disc(double x, double y, double radius) {
        return new Ellipse2D.Double(x - radius, y - radius, 2 * radius, 2 * radius);
    }

    private static Shape without(Shape shape, Shape hole) {
        Area area = new Area(shape);
        area.subtract(new Area(hole));
        return area;
    }

    private static Shape polygon(double... xy) {
        Path2D path = new Path2D.Double();
        path.moveTo(xy[0], xy[1]);
        for (int i = 2; i < xy.length; i += 2) {
            path.lineTo(xy[i], xy[i + 1]);
        }
        path.closePath();
        return path;
    }
}
