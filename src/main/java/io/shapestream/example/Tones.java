package io.shapestream.example;

import io.shapestream.example.Bitmap.Blob;
import io.shapestream.image.Picture;
import java.util.List;

/**
 * A picture read as two tones, a figure and its ground. Which is which follows from their layout alone and never from
 * which is darker, so a picture and its negative read alike.
 */
final class Tones {
    /** A tone is made of strokes if they are at most this share of the picture's size wide. */
    private static final double STROKE_WIDTH = 0.06;

    /** Each pixel's colour along the axis on which the picture's colours vary most, in grey levels. */
    final Raster tone;

    final Raster.Split split;
    private final Picture picture;

    Tones(Picture picture) {
        this.picture = picture;
        double[] axis = mainAxis(picture);
        tone = new Raster(picture.width(), picture.height(), i -> {
            double sum = 0;
            for (int c = 0; c < axis.length; c++) {
                sum += axis[c] * sample(picture, i, c);
            }
            return sum;
        });
        split = tone.split();
    }

    static int sample(Picture picture, int pixel, int channel) {
        return picture.samples()[pixel * picture.channels() + channel] & 0xff;
    }

    /** How far a pixel's colour lies from another colour, in grey levels. */
    static double difference(Picture picture, int pixel, int[] colour) {
        int squares = 0;
        for (int c = 0; c < colour.length; c++) {
            int difference = sample(picture, pixel, c) - colour[c];
            squares += difference * difference;
        }
        return Math.sqrt(squares);
    }

    static int[] colourAt(Picture picture, int pixel) {
        int[] colour = new int[picture.channels()];
        for (int c = 0; c < colour.length; c++) {
            colour[c] = sample(picture, pixel, c);
        }
        return colour;
    }

    /** The median colour of the ground. */
    int[] groundColour() {
        Bitmap high = tone.where(i -> tone.values[i] > split.middle());
        Bitmap low = high.inverted();
        Bitmap ground = isFigure(high, low) ? low : high;
        int[] colour = new int[picture.channels()];
        for (int c = 0; c < colour.length; c++) {
            int channel = c;
            colour[c] = (int) tone.with(i -> sample(picture, i, channel)).quantile(i -> ground.set[i], 0.5);
        }
        return colour;
    }

    private static boolean isFigure(Bitmap one, Bitmap other) {
        if (isStrokes(one, other) != isStrokes(other, one)) {
            return isStrokes(one, other);
        }
        List<Blob> ones = one.blobs();
        List<Blob> others = other.blobs();
        if (isCroppedTight(ones, other, others) != isCroppedTight(others, one, ones)) {
            return isCroppedTight(ones, other, others);
        }
        int lead = one.border().count() - other.border().count();
        return lead == 0 ? other.set[0] : lead < 0;
    }

    /** Whether a tone is thin throughout, and the lesser. A narrow margin round a silhouette with holes is not. */
    private static boolean isStrokes(Bitmap tone, Bitmap rest) {
        double widest = Math.max(3, STROKE_WIDTH * Math.max(tone.width, tone.height));
        Raster depth = rest.distances();
        return 2 * tone.count() < rest.count() && 2 * depth.quantile(i -> tone.set[i], 0.98) <= widest;
    }

    /** Whether one blob reaches all four sides, and leaves the other tone a corner or several bays. */
    private static boolean isCroppedTight(List<Blob> blobs, Bitmap rest, List<Blob> restBlobs) {
        if (blobs.stream().noneMatch(blob -> blob.box().area() == rest.set.length)) {
            return false;
        }
        int last = rest.set.length - 1;
        boolean corner = rest.set[0] || rest.set[rest.width - 1] || rest.set[last - rest.width + 1] || rest.set[last];
        Bitmap border = rest.border();
        List<Blob> bays =
                restBlobs.stream().filter(blob -> blob.any(i -> border.set[i])).toList();
        // Specks of dirt on the border of an ordinary picture are not bays.
        int bayCells = bays.stream().mapToInt(blob -> blob.cells().length).sum();
        boolean mostlyFigure = 2 * rest.count() < rest.set.length;
        return (corner || bays.size() >= 2) && (20 * bayCells > rest.count() || !mostlyFigure);
    }

    private static double[] mainAxis(Picture picture) {
        int channels = picture.channels();
        int pixels = picture.width() * picture.height();
        double[] sums = new double[channels];
        double[][] products = new double[channels][channels];
        for (int i = 0; i < pixels; i++) {
            for (int a = 0; a < channels; a++) {
                sums[a] += sample(picture, i, a);
                for (int b = 0; b < channels; b++) {
                    products[a][b] += sample(picture, i, a) * sample(picture, i, b);
                }
            }
        }
        double[] axis = channels == 1 ? new double[] {1} : new double[] {0.9, 0.3, 0.31};
        for (int round = 0; round < 20; round++) {
            double[] next = new double[channels];
            double squares = 0;
            for (int a = 0; a < channels; a++) {
                for (int b = 0; b < channels; b++) {
                    next[a] += (products[a][b] - sums[a] * sums[b] / pixels) * axis[b];
                }
                squares += next[a] * next[a];
            }
            for (int a = 0; a < channels && squares > 1; a++) {
                axis[a] = next[a] / Math.sqrt(squares);
            }
        }
        return axis;
    }
}
