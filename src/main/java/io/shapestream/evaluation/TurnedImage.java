package io.shapestream.evaluation;

import io.shapestream.dataset.LabelledImage;
import io.shapestream.dataset.LabelledObject;
import io.shapestream.geometry.Box;
import io.shapestream.geometry.Polyline;
import io.shapestream.geometry.Pose;
import io.shapestream.image.Picture;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;

/** An image turned about its centre, onto a canvas that holds all of it. */
final class TurnedImage {
    private final int width;
    private final int height;
    private final Pose toCanvas;

    /** Clockwise on screen, in radians. */
    TurnedImage(int sourceWidth, int sourceHeight, double angle) {
        double cos = Math.abs(Math.cos(angle));
        double sin = Math.abs(Math.sin(angle));
        width = (int) Math.round(sourceWidth * cos + sourceHeight * sin);
        height = (int) Math.round(sourceWidth * sin + sourceHeight * cos);
        toCanvas = new Pose(-sourceWidth / 2.0, -sourceHeight / 2.0, 1, 0)
                .then(new Pose(width / 2.0, height / 2.0, 1, angle));
    }

    /** A random angle that depends only on the file's name, so that every run turns it alike. */
    static double angleFor(Path file) {
        return new SplittableRandom(String.valueOf(file.getFileName()).hashCode()).nextDouble(-Math.PI, Math.PI);
    }

    /** Each box bounds the turned outline, clipped first to the old box; with no outline, the turned box. */
    LabelledImage labels(LabelledImage image) {
        List<LabelledObject> objects = new ArrayList<>();
        for (LabelledObject object : image.objects()) {
            Box box =
                    Polyline.bounds(pointsOf(object).stream().map(toCanvas::map).toList());
            objects.add(new LabelledObject(object.className(), box, List.of(), List.of(), object.ignored()));
        }
        return new LabelledImage(image.id(), image.file(), width, height, objects);
    }

    /**
     * The canvas's corners continue the border, blurred along it more the further out they lie. A flat fill would frame the photo
     * with four strong edges, repeating the border would draw streaks, and mirroring would add unlabelled objects.
     */
    Picture picture(Picture source) {
        Pose toSource = toCanvas.inverse();
        int channels = source.channels();
        byte[] samples = new byte[width * height * channels];
        double stepX = toSource.mapX(1, 0) - toSource.mapX(0, 0);
        double stepY = toSource.mapY(1, 0) - toSource.mapY(0, 0);
        for (int channel = 0; channel < channels; channel++) {
            Sums sums = new Sums(source, channel);
            for (int y = 0; y < height; y++) {
                double u = toSource.mapX(0.5, y + 0.5);
                double v = toSource.mapY(0.5, y + 0.5);
                for (int x = 0; x < width; x++) {
                    samples[(y * width + x) * channels + channel] =
                            (byte) Math.round(sums.around(u + x * stepX, v + x * stepY));
                }
            }
        }
        return new Picture(width, height, channels, samples);
    }

    private static List<Polyline> pointsOf(LabelledObject object) {
        Box box = object.box();
        List<Polyline> points = new ArrayList<>();
        for (Polyline curve : object.outline()) {
            Polyline dense = curve.resampled(2 + (int) (2 * curve.length()));
            for (int i = 0; i < dense.size(); i++) {
                // Outlines stray a pixel or two over their boxes, and that part is moved in rather than lost.
                float x = (float) Math.max(box.x(), Math.min(box.right(), dense.x(i)));
                float y = (float) Math.max(box.y(), Math.min(box.bottom(), dense.y(i)));
                if (Math.hypot(x - dense.x(i), y - dense.y(i)) <= 0.02 * box.longerSide()) {
                    points.add(Polyline.of(x, y));
                }
            }
        }
        if (!points.isEmpty()) {
            return points;
        }
        float left = (float) box.x();
        float top = (float) box.y();
        float right = (float) box.right();
        float bottom = (float) box.bottom();
        return List.of(Polyline.of(left, top, right, top, right, bottom, left, bottom));
    }

    /** One channel's integral image. */
    private static final class Sums {
        private final int width;
        private final int height;
        private final double[] sums;

        Sums(Picture picture, int channel) {
            width = picture.width();
            height = picture.height();
            sums = new double[(width + 1) * (height + 1)];
            for (int y = 0; y < height; y++) {
                double row = 0;
                for (int x = 0; x < width; x++) {
                    row += picture.samples()[(y * width + x) * picture.channels() + channel] & 0xff;
                    sums[(y + 1) * (width + 1) + x + 1] = sums[y * (width + 1) + x + 1] + row;
                }
            }
        }

        /** Inside the picture, the mean over one pixel's square, which is bilinear interpolation. */
        double around(double x, double y) {
            double nearX = Math.max(0.5, Math.min(width - 0.5, x));
            double nearY = Math.max(0.5, Math.min(height - 0.5, y));
            double reachX = 0.5 + 2 * Math.abs(y - nearY);
            double reachY = 0.5 + 2 * Math.abs(x - nearX);
            double left = Math.max(0, nearX - reachX);
            double right = Math.min(width, nearX + reachX);
            double top = Math.max(0, nearY - reachY);
            double bottom = Math.min(height, nearY + reachY);
            return (upTo(right, bottom) - upTo(left, bottom) - upTo(right, top) + upTo(left, top))
                    / ((right - left) * (bottom - top));
        }

        private double upTo(double x, double y) {
            int column = Math.min(width - 1, (int) x);
            int row = Math.min(height - 1, (int) y);
            int at = row * (width + 1) + column;
            double upper = sums[at] + (x - column) * (sums[at + 1] - sums[at]);
            double lower = sums[at + width + 1] + (x - column) * (sums[at + width + 2] - sums[at + width + 1]);
            return upper + (y - row) * (lower - upper);
        }
    }
}
