package io.shapestream.geometry;

/**
 * The poses that a search covers.
 *
 * @param minSize the shortest longer side of the object's box, in pixels
 * @param maxSize the longest
 * @param rotation radians either side of upright
 */
public record PoseRange(double minSize, double maxSize, double rotation) {

    public PoseRange atAnyAngle() {
        return new PoseRange(minSize, maxSize, Math.PI);
    }

    /** The nearest box that is in range. */
    public OrientedBox clamp(OrientedBox box) {
        double side = box.longerSide();
        double factor = Math.max(minSize, Math.min(maxSize, side)) / side;
        double angle = Math.max(-rotation, Math.min(rotation, Angles.wrap((float) box.angle())));
        return new OrientedBox(box.x(), box.y(), box.width() * factor, box.height() * factor, angle + 0.0);
    }
}
