package io.shapestream.render;

import io.shapestream.geometry.Box;
import io.shapestream.image.Picture;
import io.shapestream.image.Pictures;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.awt.geom.RoundRectangle2D;
import java.awt.image.BufferedImage;

/** Draws over an image. Line widths and labels grow with the image, so that they look the same at any size. */
final class Sketch {

    static final Color INK = new Color(0x10151c);
    private static final Color HALO = new Color(0, 0, 0, 130);
    private static final int LONGEST_LABEL = 48;

    private final BufferedImage image;
    private final Graphics2D graphics;
    private final double unit;

    /** Over a copy of the picture. */
    Sketch(Picture picture) {
        this(Pictures.toBufferedImage(picture), Math.max(1, Math.max(picture.width(), picture.height()) / 800.0));
    }

    /** {@code unit} is how many pixels a line of width 1 takes. */
    Sketch(BufferedImage image, double unit) {
        this.image = image;
        this.unit = unit;
        graphics = image.createGraphics();
        graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        graphics.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
    }

    /** A bright colour; neighbouring numbers get hues far apart. */
    static Color colour(int number) {
        return Color.getHSBColor((float) (Math.floorMod(number, 1009) * 0.618034 % 1), 0.66f, 1);
    }

    BufferedImage image() {
        return image;
    }

    /** Darkens all that is drawn so far, by a share from 0 to 1. */
    Sketch dim(double share) {
        fill(new Rectangle2D.Double(0, 0, image.getWidth(), image.getHeight()), faded(INK, share));
        return this;
    }

    static Color faded(Color colour, double opacity) {
        int alpha = (int) Math.round(255 * Math.max(0, Math.min(1, opacity)));
        return new Color(colour.getRed(), colour.getGreen(), colour.getBlue(), alpha);
    }

    void fill(Shape shape, Color colour) {
        graphics.setColor(colour);
        graphics.fill(shape);
    }

    void stroke(Shape shape, Color colour, double width) {
        graphics.setColor(colour);
        graphics.setStroke(new BasicStroke((float) (width * unit), BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
        graphics.draw(shape);
    }

    /** A line with a dark edge, which shows on any ground. */
    void trace(Shape shape, Color colour, double width) {
        stroke(shape, HALO, width + 1.6);
        stroke(shape, colour, width);
    }

    void box(Box box, Color colour, double width) {
        trace(new Rectangle2D.Double(box.x(), box.y(), box.width(), box.height()), colour, width);
    }

    /** Text on a coloured tab whose lower left corner is at x, y, moved as needed to lie inside the image. */
    void label(String text, double x, double y, Color colour) {
        Path2D strokes = Lettering.strokes(shortened(text));
        double width = (Lettering.width(strokes) + 10) * unit;
        double height = (Lettering.HEIGHT + 9) * unit;
        double left = Math.max(0, Math.min(x, image.getWidth() - width));
        double top = Math.max(0, Math.min(y, image.getHeight()) - height);
        fill(new RoundRectangle2D.Double(left, top, width, height, 5 * unit, 5 * unit), colour);
        write(strokes, left + 5 * unit, top + 4 * unit, 1, INK);
    }

    /** Text whose capitals have their top left corner at x, y and are {@code size} times ten units tall. */
    void text(String text, double x, double y, double size, Color colour) {
        write(Lettering.strokes(shortened(text)), x, y, size, colour);
    }

    private void write(Path2D strokes, double x, double y, double size, Color colour) {
        AffineTransform place = new AffineTransform(size * unit, 0, 0, size * unit, x, y);
        stroke(place.createTransformedShape(strokes), colour, 1.35 * size);
    }

    /** Cuts the middle, since a label ends with its score. */
    private static String shortened(String text) {
        return text.length() <= LONGEST_LABEL
                ? text
                : text.substring(0, LONGEST_LABEL - 11) + "..." + text.substring(text.length() - 8);
    }
}
