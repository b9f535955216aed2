package io.shapestream.demo;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.GradientPaint;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.Shape;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Rectangle2D;
import java.awt.geom.RoundRectangle2D;
import java.awt.image.BufferedImage;

/** Paints flat and shaded shapes in colours given as 0xRRGGBB. */
final class Brush {

    private final Graphics2D graphics;

    Brush(BufferedImage image) {
        this(image.createGraphics());
        graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        graphics.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
    }

    private Brush(Graphics2D graphics) {
        this.graphics = graphics;
    }

    /** A brush whose origin is this one's x, y, scaled and then turned clockwise by radians. */
    Brush at(double x, double y, double scale, double angle) {
        Graphics2D moved = (Graphics2D) graphics.create();
        moved.translate(x, y);
        moved.rotate(angle);
        moved.scale(scale, scale);
        return new Brush(moved);
    }

    Brush at(double x, double y, double scale) {
        return at(x, y, scale, 0);
    }

    void fill(Shape shape, int colour) {
        fill(shape, colour, 1);
    }

    void fill(Shape shape, int colour, double opacity) {
        graphics.setPaint(new Color((int) (255 * opacity) << 24 | colour, true));
        graphics.fill(shape);
    }

    /** Fills with a blend from one colour at the shape's top to another at its bottom. */
    void shade(Shape shape, int top, int bottom) {
        Rectangle2D bounds = shape.getBounds2D();
        graphics.setPaint(new GradientPaint(
                0, (float) bounds.getMinY(), new Color(top), 0, (float) bounds.getMaxY(), new Color(bottom)));
        graphics.fill(shape);
    }

    void line(Shape shape, int colour, double opacity, double width) {
        graphics.setPaint(new Color((int) (255 * opacity) << 24 | colour, true));
        graphics.setStroke(new BasicStroke((float) width, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
        graphics.draw(shape);
    }

    /** A strip across the whole frame. */
    static Shape band(double top, double bottom) {
        return new Rectangle2D.Double(0, top, Scene.WIDTH, bottom - top);
    }

    static Shape oval(double x, double y, double radiusX, double radiusY) {
        return new Ellipse2D.Double(x - radiusX, y - radiusY, 2 * radiusX, 2 * radiusY);
    }

    static Shape slab(double x, double y, double width, double height, double corner) {
        return new RoundRectangle2D.Double(x, y, width, height, 2 * corner, 2 * corner);
    }
}
