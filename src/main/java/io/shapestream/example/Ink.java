package io.shapestream.example;

import io.shapestream.example.Bitmap.Blob;
import io.shapestream.image.Picture;
import java.util.List;
import java.util.function.IntUnaryOperator;

/** Tells ink from ground in a drawing, be it made on a computer, scanned, or photographed under uneven light. */
final class Ink {
    /** Ink differs from its ground by at least this many grey levels, and by this many times the noise. */
    private static final double LEAST_CONTRAST = 10;

    private static final double LEAST_CONTRAST_TO_NOISE = 4;

    /** A thin line counts as full ink from this share of the usual contrast. */
    private static final double FAINT_LINE = 0.4;

    /** Two tones that explain this share of a picture's variance leave no room for uneven light. */
    private static final double CLEAR_TONES = 0.9;

    /** Strokes on paper are at most the picture's size over this in half-width. */
    private static final int STROKE_RADII = 40;

    private Ink() {}

    /** Each pixel's ink, where the edge of a mark lies at one half; all zero if there is none. */
    static Raster of(Picture drawing) {
        Tones tones = new Tones(drawing);
        Raster tone = tones.tone;
        float median = tone.quantile(i -> true, 0.5);
        boolean flatGround =
                5 * tone.where(i -> Math.abs(tone.values[i] - median) < 0.5).count() > 2 * tone.values.length;
        if (flatGround) {
            return normalised(differenceFromGround(drawing, tones), 0);
        }
        Raster calm = tone.blurred();
        double noise =
                1.5 * tone.with(i -> Math.abs(tone.values[i] - calm.values[i])).quantile(i -> true, 0.5);
        Raster light = noise > 2 ? calm : tone;
        double noiseLeft = noise > 2 ? noise / 3 : noise;
        Raster dark = light.negated();
        int radius = Math.max(4, Math.max(tone.width, tone.height) / STROKE_RADII);
        Raster inkHigh = localSkew(light, 3 * radius) > 0 ? light : dark;
        Raster strokes = inkHigh.topHat(radius);
        if (isLineDrawing(normalised(strokes, noiseLeft))) {
            // Shadows, and the table round the sheet, reach the border; filled parts of the drawing do not.
            Raster filled = inkHigh.prominence();
            return normalised(strokes.with(i -> Math.max(strokes.values[i], filled.values[i])), noiseLeft);
        }
        if (light.split().clarity() >= CLEAR_TONES) {
            Raster difference = differenceFromGround(drawing, tones);
            return normalised(noise > 2 ? difference.blurred() : difference, noiseLeft);
        }
        Raster lightAreas = light.prominence();
        Raster darkAreas = dark.prominence();
        return normalised(energy(lightAreas) > energy(darkAreas) ? lightAreas : darkAreas, noiseLeft);
    }

    private static Raster differenceFromGround(Picture drawing, Tones tones) {
        int[] ground = tones.groundColour();
        return tones.tone.with(i -> Tones.difference(drawing, i, ground));
    }

    /** Positive if, tile by tile, the few pixels that differ from the rest are the higher ones. Edges cancel out. */
    private static double localSkew(Raster raster, int tile) {
        int columns = raster.width / tile + 1;
        IntUnaryOperator tileOf = i -> i / raster.width / tile * columns + i % raster.width / tile;
        double[] sums = new double[columns * (raster.height / tile + 1)];
        int[] counts = new int[sums.length];
        for (int i = 0; i < raster.values.length; i++) {
            sums[tileOf.applyAsInt(i)] += raster.values[i];
            counts[tileOf.applyAsInt(i)]++;
        }
        double skew = 0;
        for (int i = 0; i < raster.values.length; i++) {
            double deviation = raster.values[i] - sums[tileOf.applyAsInt(i)] / counts[tileOf.applyAsInt(i)];
            skew += deviation * deviation * deviation;
        }
        return skew;
    }

    /** A measure in which a few high values outweigh much noise. */
    private static double energy(Raster raster) {
        double sum = 0;
        for (float value : raster.values) {
            sum += (double) value * value * value * value;
        }
        return sum;
    }

    /** Whether the marks are long and winding, unlike the tips and slots that a silhouette's thin parts give. */
    private static boolean isLineDrawing(Raster ink) {
        Bitmap marks = ink.where(i -> ink.values[i] > 0.5);
        double least = Math.max(ExampleShape.SMALLEST, 0.1 * Math.max(ink.width, ink.height));
        List<Blob> strokes =
                marks.blobs().stream().filter(blob -> blob.extent() >= least).toList();
        return !strokes.isEmpty()
                && marks.only(strokes).perimeter() / 2
                        >= 1.5 * Bitmap.bounds(strokes).longerSide();
    }

    private static Raster normalised(Raster contrast, double noise) {
        Raster.Split split = contrast.split();
        double full = split.high() - split.low();
        if (full < Math.max(LEAST_CONTRAST, LEAST_CONTRAST_TO_NOISE * noise)) {
            return contrast.with(i -> 0);
        }
        // The mean of the ground's pixels is raised by those on the edges of marks; their median is not.
        float ground = contrast.quantile(i -> contrast.values[i] <= split.middle(), 0.5);
        double height = contrast.quantile(i -> contrast.values[i] > split.middle(), 0.5) - ground;
        double faintest = Math.max(FAINT_LINE * height, 10 * noise);
        Raster thin = contrast.topHat(3);
        Raster nearby = contrast.dilated(3);
        return contrast.with(i -> {
            double faint = Math.min(thin.values[i], contrast.values[i] - ground)
                    / Math.max(faintest, nearby.values[i] - ground);
            return Math.min(1, Math.max((contrast.values[i] - ground) / height, faint));
        });
    }
}
