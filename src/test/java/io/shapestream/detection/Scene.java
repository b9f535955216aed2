package io.shapestream.detection;

import io.shapestream.geometry.Pose;
import io.shapestream.image.Picture;
import io.shapestream.image.Pictures;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.GradientPaint;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.Shape;
import java.awt.geom.Path2D;
import java.awt.geom.QuadCurve2D;
import java.awt.image.BufferedImage;
import java.awt.image.ConvolveOp;
import java.awt.image.Kernel;
import java.util.Arrays;
import java.util.Random;

/** A drawn picture for tests, with smooth edges at exactly known places. Each call paints over what is there. */
public final class Scene {
    public static final Color LIGHT = new Color(205, 200, 190);
    public static final Color DARK = new Color(60, 65, 80);

    private final BufferedImage image;
    private final Graphics2D canvas;

    /** The ground may be transparent. */
    public Scene(int width, int height, Color ground) {
        image = new BufferedImage(
                width, height, ground.getAlpha() < 255 ? BufferedImage.TYPE_INT_ARGB : BufferedImage.TYPE_INT_RGB);
        canvas = image.createGraphics();
        canvas.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        canvas.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
        canvas.setColor(ground);
        canvas.fillRect(0, 0, width, height);
    }

    public Scene fill(Shape shape, Color colour) {
        canvas.setColor(colour);
        canvas.fill(shape);
        return this;
    }

    public Scene fill(Part part, Pose pose, Color colour) {
        return fill(part.at(pose), colour);
    }

    public Scene stroke(Shape shape, double width, Color colour) {
        canvas.setColor(colour);
        canvas.setStroke(new BasicStroke((float) width, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
        canvas.draw(shape);
        return this;
    }

    /** Light that falls off towards the bottom right corner, by this share. */
    public Scene shade(float loss) {
        Color corner = new Color(0, 0, 0, loss);
        canvas.setPaint(new GradientPaint(0, 0, new Color(0, 0, 0, 0), image.getWidth(), image.getHeight(), corner));
        canvas.fillRect(0, 0, image.getWidth(), image.getHeight());
        return this;
    }

    /** Triangles and bent strokes of about this size, in light colours. */
    public Scene clutter(int count, double size, long seed) {
        Random random = new Random(seed);
        for (int k = 0; k < count; k++) {
            double x = random.nextDouble(image.getWidth());
            double y = random.nextDouble(image.getHeight());
            double[] d = random.doubles(4, -size, size).toArray();
            Color colour = new Color(random.nextInt(120, 256), random.nextInt(120, 256), random.nextInt(120, 256));
            if (k % 2 == 0) {
                Path2D triangle = new Path2D.Double();
                triangle.moveTo(x, y);
                triangle.lineTo(x + d[0], y + d[1]);
                triangle.lineTo(x + d[2], y + d[3]);
                fill(triangle, colour);
            } else {
                stroke(new QuadCurve2D.Double(x, y, x + d[0], y + d[1], x + d[2], y + d[3]), 1 + k % 5, colour);
            }
        }
        return this;
    }

    /** The mean over a square with this odd side. */
    public Scene blur(int side) {
        float[] weights = new float[side * side];
        Arrays.fill(weights, 1f / weights.length);
        ConvolveOp mean = new ConvolveOp(new Kernel(side, side, weights), ConvolveOp.EDGE_NO_OP, null);
        image.setData(mean.filter(image, null).getRaster());
        return this;
    }

    /** Gaussian noise of this many grey levels. */
    public Scene noise(double sigma, long seed) {
        Random random = new Random(seed);
        int[] row = new int[image.getWidth() * image.getRaster().getNumBands()];
        int bands = image.getRaster().getNumBands();
        for (int y = 0; y < image.getHeight(); y++) {
            image.getRaster().getPixels(0, y, image.getWidth(), 1, row);
            for (int at = 0; at < row.length; at += bands) {
                int change = (int) Math.round(sigma * random.nextGaussian());
                for (int c = at; c < at + 3; c++) {
                    row[c] = Math.max(0, Math.min(255, row[c] + change));
                }
            }
            image.getRaster().setPixels(0, y, image.getWidth(), 1, row);
        }
        return this;
    }

    public BufferedImage image() {
        return image;
    }

    public Picture picture() {
        return Pictures.fromBufferedImage(image);
    }
}
