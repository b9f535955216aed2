package io.shapestream.geometry;

/**
 * Carries model coordinates (u, v) into an image: mirror u if asked, scale, turn, then move the origin to x, y.
 *
 * @param scale pixels for each model unit
 * @param angle radians, clockwise on screen
 */
public record Pose(double x, double y, double scale, double angle, boolean mirrored) {

    public Pose(double x, double y, double scale, double angle) {
        this(x, y, scale, angle, false);
    }

    public double mapX(double u, double v) {
        return x + scale * (Math.cos(angle) * (mirrored ? -u : u) - Math.sin(angle) * v);
    }

    public double mapY(double u, double v) {
        return y + scale * (Math.sin(angle) * (mirrored ? -u : u) + Math.cos(angle) * v);
    }

    public Polyline map(Polyline line) {
        double cos = scale * Math.cos(angle);
        double sin = scale * Math.sin(angle);
        float[] xy = line.toArray();
        for (int i = 0; i < xy.length; i += 2) {
            double u = mirrored ? -xy[i] : xy[i];
            double v = xy[i + 1];
            xy[i] = (float) (x + cos * u - sin * v);
            xy[i + 1] = (float) (y + sin * u + cos * v);
        }
        return Polyline.of(xy);
    }

    /** The pose that applies this one and then {@code outer}. */
    public Pose then(Pose outer) {
        return new Pose(
                outer.mapX(x, y),
                outer.mapY(x, y),
                scale * outer.scale,
                outer.angle + (outer.mirrored ? -angle : angle),
                mirrored != outer.mirrored);
    }

    public Pose inverse() {
        Pose turn = new Pose(0, 0, 1 / scale, mirrored ? angle : -angle, mirrored);
        return new Pose(turn.mapX(-x, -y), turn.mapY(-x, -y), turn.scale, turn.angle, mirrored);
    }
}
