package io.shapestream.contour.network;

import io.shapestream.image.Picture;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.GradientPaint;
import java.awt.Graphics2D;
import java.awt.Paint;
import java.awt.RenderingHints;
import java.awt.Shape;
import java.awt.geom.Path2D;
import java.awt.geom.PathIterator;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferByte;
import java.util.Random;

/**
 * A drawn sample with exact boundaries. Photographs of nature teach little about line art, sharp corners, holes, and
 * the faint but clean edges of plain objects; these scenes do.
 */
final class DrawnScene {
    /** Short of certainty, so that the network's ridges keep a crest and do not flatten at 1. */
    private static final float CREST = 0.85f;

    private static final double MARK_SPACING = 0.6;

    private final int width;
    private final int height;
    private final Random random;
    private final BufferedImage image;
    private final BufferedImage cover;
    private final Ridges ridges;

    /** The brightness that the scene's tones lie about, and how far from it: from a few levels to all of them. */
    private final double level;

    private final double spread;
    private final double colourSpread;

    private DrawnScene(int width, int height, Random random) {
        this.width = width;
        this.height = height;
        this.random = random;
        // Its blue, green and red bytes stand for Y, Cb and Cr, so that it needs no conversion.
        this.image = new BufferedImage(width, height, BufferedImage.TYPE_3BYTE_BGR);
        this.cover = new BufferedImage(width, height, BufferedImage.TYPE_BYTE_GRAY);
        this.ridges = new Ridges(width, height);
        this.spread = 14 * Math.pow(9, random.nextDouble());
        this.level = random.nextDouble(spread, 255 - spread);
        this.colourSpread = random.nextInt(3) == 0 ? 0 : spread * random.nextDouble(0.4);
    }

    /** Shaded shapes on a plain ground, scattered or in a tray. */
    static Sample parts(int width, int height, Random random) {
        DrawnScene scene = new DrawnScene(width, height, random);
        scene.ground();
        if (random.nextInt(12) == 0) {
            scene.addTray();
        } else {
            scene.addParts(random.nextInt(1, 9));
        }
        return scene.sample();
    }

    /** Shaded shapes lying on a photograph, which is in colour. */
    static Sample partsOn(Sample photo, Random random) {
        DrawnScene scene = new DrawnScene(photo.width(), photo.height(), random);
        byte[] samples = bytes(scene.image);
        System.arraycopy(photo.picture().samples(), 0, samples, 0, samples.length);
        for (int i = 0; i < photo.width() * photo.height(); i++) {
            scene.ridges.heights()[i] = photo.target(i);
        }
        scene.addParts(random.nextInt(1, 4));
        return scene.sample();
    }

    /** Strokes, each with one boundary along its centre. */
    static Sample lineArt(int width, int height, Random random) {
        DrawnScene scene = new DrawnScene(width, height, random);
        int paper = random.nextBoolean() ? 255 : random.nextInt(150, 256);
        int ink = random.nextBoolean() ? 0 : random.nextInt(paper - 40);
        boolean negative = random.nextInt(4) == 0;
        Graphics2D graphics = scene.graphics();
        graphics.setPaint(new Color(128, 128, negative ? 255 - paper : paper));
        graphics.fillRect(0, 0, width, height);
        graphics.dispose();
        for (int i = random.nextInt(1, 7); i > 0; i--) {
            Shape shape = random.nextInt(3) == 0
                    ? RandomShapes.curve(width, height, random)
                    : RandomShapes.part(width, height, random);
            scene.stroke(
                    shape, new Color(128, 128, negative ? 255 - ink : ink), 0.9 * Math.pow(6, random.nextDouble()));
        }
        return scene.sample();
    }

    private void ground() {
        Graphics2D graphics = graphics();
        graphics.setPaint(shaded(tone()));
        graphics.fillRect(0, 0, width, height);
        graphics.dispose();
    }

    private void addParts(int count) {
        for (int i = 0; i < count; i++) {
            Shape shape = RandomShapes.part(width, height, random);
            Color tone = toneAgainst(shape);
            if (random.nextInt(8) == 0) {
                stroke(shape, tone, random.nextDouble(1.5, 4));
            } else {
                fill(shape, shaded(tone));
                markOutline(shape);
            }
        }
    }

    /** Rows of one part, which photographs alone would teach the network to ignore as texture. */
    private void addTray() {
        double radius = random.nextDouble(10, 28);
        double pitch = radius * random.nextDouble(2.5, 3.2);
        Shape part = RandomShapes.atOrigin(radius, random);
        Path2D all = new Path2D.Double();
        for (double y = random.nextDouble(-radius, radius); y < height + radius; y += pitch) {
            for (double x = random.nextDouble(-radius, radius); x < width + radius; x += pitch) {
                all.append(RandomShapes.placed(part, x, y, random), false);
            }
        }
        fill(all, shaded(toneAgainst(all)));
        markOutline(all);
    }

    private Color tone() {
        return new Color(
                clip(128 + colourSpread * random.nextDouble(-1, 1)),
                clip(128 + colourSpread * random.nextDouble(-1, 1)),
                clip(level + spread * random.nextDouble(-1, 1)));
    }

    /** Of a few tones, the one that is least like the scene along the shape's outline, so that its edge can be seen. */
    private Color toneAgainst(Shape shape) {
        Color best = tone();
        double bestContrast = contrast(best, shape);
        for (int i = 0; i < 3; i++) {
            Color other = tone();
            double contrast = contrast(other, shape);
            if (contrast > bestContrast) {
                best = other;
                bestContrast = contrast;
            }
        }
        return best;
    }

    /** The least difference from the scene at the shape's corners that lie within it. */
    private double contrast(Color tone, Shape shape) {
        double least = Double.MAX_VALUE;
        double[] point = new double[6];
        for (PathIterator path = shape.getPathIterator(null, 1); !path.isDone(); path.next()) {
            path.currentSegment(point);
            Color under = new Color(image.getRGB((int) Math.max(0, Math.min(width - 1, point[0])), (int)
                    Math.max(0, Math.min(height - 1, point[1]))));
            int difference = Math.abs(under.getBlue() - tone.getBlue())
                    + Math.abs(under.getGreen() - tone.getGreen())
                    + Math.abs(under.getRed() - tone.getRed());
            least = Math.min(least, difference);
        }
        return least;
    }

    /** Flat, or fading across the whole scene. */
    private Paint shaded(Color tone) {
        if (random.nextBoolean()) {
            return tone;
        }
        Color far = new Color(tone.getRed(), tone.getGreen(), clip(tone.getBlue() + spread * random.nextDouble(-1, 1)));
        return new GradientPaint(0, random.nextFloat(height), tone, width, random.nextFloat(-width, width), far);
    }

    private void stroke(Shape shape, Color ink, double thickness) {
        BasicStroke pen = new BasicStroke((float) thickness, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND);
        Graphics2D graphics = graphics();
        graphics.setPaint(ink);
        graphics.fill(pen.createStrokedShape(shape));
        graphics.dispose();
        markOutline(shape);
    }

    /** Paints a shape, and hides the boundaries under it. */
    private void fill(Shape shape, Paint paint) {
        Graphics2D graphics = graphics();
        graphics.setPaint(paint);
        graphics.fill(shape);
        graphics.dispose();
        graphics = cover.createGraphics();
        graphics.setPaint(Color.WHITE);
        graphics.fill(shape);
        graphics.dispose();
        byte[] covered = bytes(cover);
        for (int i = 0; i < covered.length; i++) {
            if (covered[i] != 0) {
                covered[i] = 0;
                ridges.heights()[i] = 0;
            }
        }
    }

    private void markOutline(Shape shape) {
        double[] point = new double[6];
        double startX = 0;
        double startY = 0;
        double x = 0;
        double y = 0;
        for (PathIterator path = shape.getPathIterator(null, 0.05); !path.isDone(); path.next()) {
            int kind = path.currentSegment(point);
            double nextX = kind == PathIterator.SEG_CLOSE ? startX : point[0];
            double nextY = kind == PathIterator.SEG_CLOSE ? startY : point[1];
            if (kind == PathIterator.SEG_MOVETO) {
                startX = nextX;
                startY = nextY;
            } else {
                int steps = 1 + (int) (Math.hypot(nextX - x, nextY - y) / MARK_SPACING);
                for (int i = 1; i <= steps; i++) {
                    // Java 2D puts pixel centres at halves.
                    ridges.mark(x + (nextX - x) * i / steps - 0.5, y + (nextY - y) * i / steps - 0.5, CREST);
                }
            }
            x = nextX;
            y = nextY;
        }
    }

    private Graphics2D graphics() {
        Graphics2D graphics = image.createGraphics();
        graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        graphics.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
        return graphics;
    }

    private Sample sample() {
        return new Sample(new Picture(width, height, 3, bytes(image)), Ridges.toTargets(ridges.heights()));
    }

    private static byte[] bytes(BufferedImage image) {
        return ((DataBufferByte) image.getRaster().getDataBuffer()).getData();
    }

    private static int clip(double level) {
        return Sample.toByte((float) level) & 0xff;
    }
}
