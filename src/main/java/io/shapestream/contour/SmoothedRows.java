package io.shapestream.contour;

import io.shapestream.image.Picture;

/**
 * One channel of a picture blurred by the binomial filter 1 4 6 4 1 (a Gaussian of one pixel), made a row at a time
 * from the top down, so that memory does not grow with the picture's height.
 */
final class SmoothedRows {
    private static final int TAPS = 5;
    private static final int KEPT = 3;

    private final Picture picture;
    private final int channel;
    private final float[][] blurredAcross;
    private final float[][] blurred;
    private int rowsRead;
    private int rowsMade;

    SmoothedRows(Picture picture, int channel) {
        this.picture = picture;
        this.channel = channel;
        blurredAcross = new float[TAPS][picture.width()];
        blurred = new float[KEPT][picture.width()];
    }

    /** Row y, or the nearest in the picture, 0..255. It lasts until a row three further down is asked for. */
    float[] row(int y) {
        int wanted = inside(y);
        for (; rowsMade <= wanted; rowsMade++) {
            for (; rowsRead <= inside(rowsMade + 2); rowsRead++) {
                blurAcross(rowsRead, blurredAcross[rowsRead % TAPS]);
            }
            blurDown(rowsMade, blurred[rowsMade % KEPT]);
        }
        return blurred[wanted % KEPT];
    }

    private int inside(int y) {
        return Math.max(0, Math.min(picture.height() - 1, y));
    }

    private void blurAcross(int y, float[] out) {
        byte[] samples = picture.samples();
        int step = picture.channels();
        int first = y * out.length * step + channel;
        int last = first + (out.length - 1) * step;
        int a = samples[first] & 0xff;
        int b = a;
        int c = a;
        int d = samples[Math.min(last, first + step)] & 0xff;
        for (int x = 0; x < out.length; x++) {
            int e = samples[Math.min(last, first + (x + 2) * step)] & 0xff;
            out[x] = a + e + 4 * (b + d) + 6 * c;
            a = b;
            b = c;
            c = d;
            d = e;
        }
    }

    private void blurDown(int y, float[] out) {
        float[] a = blurredAcross[inside(y - 2) % TAPS];
        float[] b = blurredAcross[inside(y - 1) % TAPS];
        float[] c = blurredAcross[y % TAPS];
        float[] d = blurredAcross[inside(y + 1) % TAPS];
        float[] e = blurredAcross[inside(y + 2) % TAPS];
        for (int x = 0; x < out.length; x++) {
            out[x] = (a[x] + e[x] + 4 * (b[x] + d[x]) + 6 * c[x]) * (1f / 256);
        }
    }
}
