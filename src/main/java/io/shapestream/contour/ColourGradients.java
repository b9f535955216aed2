package io.shapestream.contour;

import io.shapestream.image.Picture;
import io.shapestream.image.Resampling;
import java.util.Arrays;

/** Boundary strength from colour gradients at two scales: the fine one places an edge, the coarse one discounts texture. */
final class ColourGradients {
    /** Chroma spans less of its range than brightness does, and shadows leave it alone. */
    private static final float CHROMA_GAIN = 2;

    /** The central difference across a blurred step of height one. */
    private static final float STEP_RESPONSE = 0.625f;

    private static final float COARSE_SHARE = 0.55f;

    /** The height of the step, in grey levels, that is given strength one half. */
    private static final float HALF_STRENGTH_STEP = 50;

    private final SmoothedRows[] channels;
    private final float[] left;
    private final float[] right;

    private ColourGradients(Picture picture) {
        channels = new SmoothedRows[picture.channels()];
        Arrays.setAll(channels, channel -> new SmoothedRows(picture, channel));
        left = new float[picture.width()];
        right = new float[picture.width()];
    }

    /** Writes a strength, 0..1, for each pixel. */
    static void strength(Picture picture, float[] out) {
        int width = picture.width();
        Picture half = Resampling.halved(picture);
        ColourGradients fine = new ColourGradients(picture);
        ColourGradients coarse = new ColourGradients(half);
        float[] fineRow = new float[width];
        float[] halfRow = new float[half.width()];
        float[][] coarseRows = new float[2][width];
        int coarseRowsMade = 0;
        for (int y = 0; y < picture.height(); y++) {
            int near = Math.min(half.height() - 1, y / 2);
            int far = Math.max(0, Math.min(half.height() - 1, y / 2 + (y % 2 == 0 ? -1 : 1)));
            for (; coarseRowsMade <= Math.max(near, far); coarseRowsMade++) {
                coarse.stepHeights(coarseRowsMade, halfRow);
                widen(halfRow, coarseRows[coarseRowsMade % 2]);
            }
            fine.stepHeights(y, fineRow);
            combine(fineRow, coarseRows[near % 2], coarseRows[far % 2]);
            System.arraycopy(fineRow, 0, out, y * width, width);
        }
    }

    /** The gradient along row y, as the height of the sharp grey step that would cause it. */
    private void stepHeights(int y, float[] out) {
        Arrays.fill(out, 0);
        int last = out.length - 1;
        for (int c = 0; c < channels.length; c++) {
            float[] below = channels[c].row(y + 1);
            float[] row = channels[c].row(y);
            // The JIT compiler vectorises a loop only if all its arrays share one index, hence the shifted copies.
            System.arraycopy(row, 0, left, 1, last);
            System.arraycopy(row, 1, right, 0, last);
            left[0] = row[0];
            right[last] = row[last];
            float gain = (c == 0 ? 1 : CHROMA_GAIN) / STEP_RESPONSE;
            addSquaredDifference(left, right, gain, out);
            addSquaredDifference(channels[c].row(y - 1), below, gain, out);
        }
        squareRoots(out);
    }

    private static void addSquaredDifference(float[] a, float[] b, float gain, float[] sums) {
        for (int x = 0; x < sums.length; x++) {
            float difference = gain * (a[x] - b[x]);
            sums[x] += difference * difference;
        }
    }

    private static void squareRoots(float[] values) {
        for (int x = 0; x < values.length; x++) {
            values[x] = (float) Math.sqrt(values[x]);
        }
    }

    private static void widen(float[] half, float[] out) {
        int last = half.length - 1;
        for (int x = 0; x < out.length; x++) {
            int far = Math.max(0, Math.min(last, (x >> 1) + 2 * (x & 1) - 1));
            out[x] = 0.75f * half[Math.min(last, x >> 1)] + 0.25f * half[far];
        }
    }

    private static void combine(float[] fine, float[] coarseNear, float[] coarseFar) {
        for (int x = 0; x < fine.length; x++) {
            float step = (1 - COARSE_SHARE) * fine[x] + COARSE_SHARE * (0.75f * coarseNear[x] + 0.25f * coarseFar[x]);
            fine[x] = step / (step + HALF_STRENGTH_STEP);
        }
    }
}
