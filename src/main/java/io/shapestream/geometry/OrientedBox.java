package io.shapestream.geometry;

import java.util.List;

/**
 * A rectangle turned about its centre. Box coordinates (u, v) run from -0.5 to 0.5 across its width and height.
 *
 * @param angle radians, clockwise on screen
 */
public record OrientedBox(double x, double y, double width, double height, double angle) {
    /** Points along each side of the lattice that measures overlap. */
    private static final int LATTICE = 8;

    public static OrientedBox of(Box box) {
        return new OrientedBox(box.centreX(), box.centreY(), box.width(), box.height(), 0);
    }

    /** The box that a pose lays down for a model of area 1 whose width over height has this logarithm. */
    public static OrientedBox of(Pose pose, double logAspect) {
        double stretch = Math.exp(logAspect / 2);
        return new OrientedBox(pose.x(), pose.y(), pose.scale() * stretch, pose.scale() / stretch, pose.angle());
    }

    /** The side of a square of the same area. */
    public double size() {
        return Math.sqrt(width * height);
    }

    public double longerSide() {
        return Math.max(width, height);
    }

    public double logAspect() {
        return Math.log(width / height);
    }

    /** Carries model units, in which the box has area 1, into the image. */
    public Pose pose() {
        return new Pose(x, y, size(), angle);
    }

    /** Moved by shares of its own sides, along them, and with those sides multiplied. */
    public OrientedBox adjusted(double du, double dv, double widthFactor, double heightFactor) {
        double cos = angle == 0 ? 1 : Math.cos(angle);
        double sin = angle == 0 ? 0 : Math.sin(angle);
        return new OrientedBox(
                x + cos * du * width - sin * dv * height,
                y + sin * du * width + cos * dv * height,
                width * widthFactor,
                height * heightFactor,
                angle);
    }

    public OrientedBox withAngle(double value) {
        return new OrientedBox(x, y, width, height, value);
    }

    /** The box after a change of image coordinates. */
    public OrientedBox under(Pose change) {
        Pose pose = pose().then(change);
        return new OrientedBox(pose.x(), pose.y(), width * change.scale(), height * change.scale(), pose.angle());
    }

    /** From box coordinates into the image. */
    public Polyline map(Polyline line) {
        return new Pose(x, y, 1, angle).map(line.stretched(width, height));
    }

    public List<Polyline> map(List<Polyline> lines) {
        return lines.stream().map(this::map).toList();
    }

    /** From the image into box coordinates. */
    public Polyline unmap(Polyline line) {
        return new Pose(x, y, 1, angle).inverse().map(line).stretched(1 / width, 1 / height);
    }

    /** The smallest box at this one's angle around the curves. */
    public OrientedBox around(List<Polyline> curves) {
        Box own = Polyline.bounds(curves.stream().map(this::unmap).toList());
        return adjusted(own.centreX(), own.centreY(), own.width(), own.height());
    }

    /** The same sides about the same centre, not turned. */
    public Box upright() {
        return Box.around(x, y, width, height);
    }

    /** Intersection over union, 0..1. */
    public double overlap(OrientedBox other) {
        double shared = sharedArea(other);
        return shared / (width * height + other.width * other.height - shared);
    }

    /** Exact for parallel boxes; otherwise counted on a lattice over the smaller one. */
    public double sharedArea(OrientedBox other) {
        if (other.width * other.height > width * height) {
            return other.sharedArea(this);
        }
        double dx = other.x - x;
        double dy = other.y - y;
        double reach = (longerSide() + other.longerSide()) * 0.71;
        if (dx * dx + dy * dy > reach * reach) {
            return 0;
        }
        if (angle == 0 && other.angle == 0) {
            return upright().intersection(other.upright()).area();
        }
        double u0 = Math.cos(angle) * dx + Math.sin(angle) * dy;
        double v0 = Math.cos(angle) * dy - Math.sin(angle) * dx;
        double cos = Math.cos(other.angle - angle);
        double sin = Math.sin(other.angle - angle);
        int inside = 0;
        for (int i = 0; i < LATTICE * LATTICE; i++) {
            int row = i / LATTICE;
            double u = other.width * ((i % LATTICE + 0.5) / LATTICE - 0.5);
            double v = other.height * ((row + 0.5) / LATTICE - 0.5);
            if (Math.abs(u0 + cos * u - sin * v) < width / 2 && Math.abs(v0 + sin * u + cos * v) < height / 2) {
                inside++;
            }
        }
        return other.width * other.height * inside / (LATTICE * LATTICE);
    }
}
