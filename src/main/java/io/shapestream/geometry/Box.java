package io.shapestream.geometry;

/** An axis-aligned rectangle, in pixels from the image's top-left corner. */
public record Box(double x, double y, double width, double height) {
    public Box {
        if (!Double.isFinite(x + y + width + height) || width < 0 || height < 0) {
            throw new IllegalArgumentException(
                    "not a box: x " + x + ", y " + y + ", width " + width + ", height " + height);
        }
    }

    /** The box with these two opposite corners, in any order. */
    public static Box ofCorners(double x0, double y0, double x1, double y1) {
        return new Box(Math.min(x0, x1), Math.min(y0, y1), Math.abs(x1 - x0), Math.abs(y1 - y0));
    }

    public static Box around(double centreX, double centreY, double width, double height) {
        return new Box(centreX - width / 2, centreY - height / 2, width, height);
    }

    public double right() {
        return x + width;
    }

    public double bottom() {
        return y + height;
    }

    public double centreX() {
        return x + width / 2;
    }

    public double centreY() {
        return y + height / 2;
    }

    public double area() {
        return width * height;
    }

    public double longerSide() {
        return Math.max(width, height);
    }

    public boolean contains(double px, double py) {
        return px >= x && px <= right() && py >= y && py <= bottom();
    }

    /** The shared part; it has no area when the boxes are apart. */
    public Box intersection(Box other) {
        double left = Math.max(x, other.x);
        double top = Math.max(y, other.y);
        return new Box(
                left,
                top,
                Math.max(0, Math.min(right(), other.right()) - left),
                Math.max(0, Math.min(bottom(), other.bottom()) - top));
    }

    /** Intersection over union, 0..1. */
    public double overlap(Box other) {
        double shared = intersection(other).area();
        return shared == 0 ? 0 : shared / (area() + other.area() - shared);
    }
}
