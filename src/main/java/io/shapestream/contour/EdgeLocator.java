package io.shapestream.contour;

import io.shapestream.image.Picture;

/**
 * Finds, to a small fraction of a pixel, where a picture's edges and thin lines cross a short search line. It reads
 * whole pixels along the row or column that is nearer the line's direction, so no interpolation biases the result.
 * Either polarity and any colour count. An instance holds the crossings of its last search, and serves one thread.
 */
public final class EdgeLocator {
    /** The farthest that a search looks either way, in pixels. */
    public static final int MOST_REACH = 16;

    /** The most crossings that one search can give. */
    public static final int MOST_CROSSINGS = 8;

    /** Two opposite edges up to this many pixels apart are also the flanks of a line. */
    public static final float WIDEST_LINE = 9;

    /** Pixels that the derivative and the peak fit need beyond the reach. */
    private static final int MARGIN = 3;

    private static final int LONGEST = 2 * (2 * MOST_REACH + MARGIN) + 1;

    /** The derivative's response to a sharp step of one grey level. */
    private static final float STEP_RESPONSE = 12;

    /** The faintest edge, as a step in grey levels, and as a share of the strongest on the search line. */
    private static final float FAINTEST = 3;

    private static final float FAINTEST_SHARE = 0.25f;

    /** The weaker flank of a line has at least this share of the stronger one's contrast. */
    private static final float FLANK_BALANCE = 0.4f;

    /** The tangent of the most that an edge may be turned from the expected direction. */
    private static final float MOST_TILT = 0.6f;

    /** A slope is broad if its top's neighbours have this share of its fourth root; a sharp step gives about 0.9. */
    private static final float BROAD_TOP = 0.945f;

    /** The share of a broad slope's height below which it no longer counts. */
    private static final float BROAD_FOOT = 0.4f;

    private final int[][] profile = new int[3][LONGEST];
    private final int[][] slope = new int[3][LONGEST];
    private final int[] energy = new int[LONGEST];
    private final int[] peak = new int[MOST_CROSSINGS];
    private final float[] place = new float[MOST_CROSSINGS];
    private final float[] contrast = new float[MOST_CROSSINGS];
    private final boolean[] flank = new boolean[MOST_CROSSINGS];
    private boolean blurred;
    private int edgeCount;
    private int count;
    private int channels;

    private boolean alongRow;
    private int firstPixel;
    private int lane;

    /** The distance along the normal is {@code offsetAtZero + offsetAPixel * place}. */
    private float offsetAtZero;

    private float offsetAPixel;

    /**
     * Searches either side of x, y along a unit normal.
     *
     * @return false, with no crossings, if the point is too near the picture's border or beyond it
     */
    public boolean search(Picture picture, double x, double y, double normalX, double normalY, double reach) {
        count = 0;
        edgeCount = 0;
        blurred = false;
        channels = picture.channels();
        alongRow = Math.abs(normalX) >= Math.abs(normalY);
        double along = alongRow ? x : y;
        double across = alongRow ? y : x;
        double normalAlong = alongRow ? normalX : normalY;
        double normalAcross = alongRow ? normalY : normalX;
        int size = alongRow ? picture.width() : picture.height();
        int lanes = alongRow ? picture.height() : picture.width();
        if (!(across >= 1 && across < lanes - 1 && along >= MARGIN + 1 && along < size - MARGIN - 1)) {
            return false;
        }
        // The lanes either side are shifted by a pixel where that follows a slanting edge better.
        float slant = (float) (-normalAcross / normalAlong);
        int shear = slant > 0.5f ? 1 : slant < -0.5f ? -1 : 0;
        int half = (int) ((reach < MOST_REACH ? reach : MOST_REACH) / Math.abs(normalAlong) + 0.75) + MARGIN;
        lane = (int) across;
        firstPixel = Math.max(1, (int) along - half);
        int length = Math.min(size - 2, (int) along + half) - firstPixel + 1;
        offsetAPixel = (float) normalAlong;
        offsetAtZero = (float) ((firstPixel + 0.5 - along) * normalAlong + (lane + 0.5 - across) * normalAcross);

        int step = (alongRow ? 1 : picture.width()) * channels;
        int laneStep = (alongRow ? picture.width() : 1) * channels;
        int start = lane * laneStep + firstPixel * step;
        int side = laneStep + shear * step;
        int strongest = differentiate(picture.samples(), start, step, side, length);
        float faintest = FAINTEST * STEP_RESPONSE;
        int least = (int) Math.max(faintest * faintest, FAINTEST_SHARE * FAINTEST_SHARE * strongest);
        for (int i = MARGIN; i < length - MARGIN && count < MOST_CROSSINGS; i++) {
            if (energy[i] > least
                    && energy[i] > energy[i - 1]
                    && energy[i] >= energy[i + 1]
                    && runsAsExpected(picture.samples(), start + i * step, step, side, i, shear - slant, normalAlong)) {
                addEdge(i, length);
            }
        }
        edgeCount = count;
        addLines();
        return true;
    }

    /** How many crossings the last search found: edges first, then the centres of lines. */
    public int count() {
        return count;
    }

    public float x(int crossing) {
        return 0.5f + (alongRow ? firstPixel + place[crossing] : lane);
    }

    public float y(int crossing) {
        return 0.5f + (alongRow ? lane : firstPixel + place[crossing]);
    }

    /** The signed distance from the search's centre along its normal, in pixels. */
    public float offset(int crossing) {
        return offsetAtZero + offsetAPixel * place[crossing];
    }

    /** The height of the step, in grey levels, if it is sharp. */
    public float contrast(int crossing) {
        return contrast[crossing];
    }

    /** Whether the last search met an edge so blurred that it takes a reach of several pixels to place it. */
    public boolean sawBlur() {
        return blurred;
    }

    public boolean isLineCentre(int crossing) {
        return crossing >= edgeCount;
    }

    /** Whether this edge is one side of a line whose centre is listed too. */
    public boolean isFlank(int crossing) {
        return crossing < edgeCount && flank[crossing];
    }

    /** Sums three lanes by 1 2 1, differentiates by -1 -2 0 2 1, and returns the largest squared slope. */
    private int differentiate(byte[] samples, int start, int step, int side, int length) {
        for (int c = 0; c < channels; c++) {
            int[] sums = profile[c];
            for (int i = 0, at = start + c; i < length; i++, at += step) {
                sums[i] = (samples[at - side] & 0xff) + 2 * (samples[at] & 0xff) + (samples[at + side] & 0xff);
            }
        }
        int strongest = 0;
        for (int i = 2; i < length - 2; i++) {
            int total = 0;
            for (int c = 0; c < channels; c++) {
                int[] sums = profile[c];
                int difference = 2 * (sums[i + 1] - sums[i - 1]) + sums[i + 2] - sums[i - 2];
                slope[c][i] = difference;
                total += difference * difference;
            }
            energy[i] = total;
            strongest = Math.max(strongest, total);
        }
        return strongest;
    }

    /** Compares the lanes either side: an edge in the expected direction crosses them {@code lag} pixels early and late. */
    private boolean runsAsExpected(byte[] samples, int at, int step, int side, int i, float lag, double normalAlong) {
        float agreement = 0;
        for (int c = 0; c < channels; c++) {
            int difference = 0;
            for (int k = at + c - step; k <= at + c + step; k += step) {
                difference += (samples[k + side] & 0xff) - (samples[k - side] & 0xff);
            }
            agreement += (float) difference * slope[c][i];
        }
        // Lanes that cross a step d pixels early and late differ by 2d steps in all.
        float measuredLag = agreement * STEP_RESPONSE / (2f * energy[i]);
        return Math.abs(measuredLag - lag) * normalAlong * normalAlong <= MOST_TILT;
    }

    private void addEdge(int i, int length) {
        // The fourth root, like the logarithm, turns a bell into a parabola, whose top three samples give exactly.
        float centre = fourthRoot(energy[i]);
        float before = fourthRoot(Math.max(energy[i] >> 4, slopeProduct(i, i - 1)));
        float after = fourthRoot(Math.max(energy[i] >> 4, slopeProduct(i, i + 1)));
        peak[count] = i;
        place[count] = i + 0.5f * (after - before) / (2 * centre - before - after + 1e-6f);
        contrast[count] = centre * centre / STEP_RESPONSE;
        if (before + after > BROAD_TOP * 2 * centre) {
            blurred = true;
            centreOnBroadSlope(i, length);
        }
        flank[count++] = false;
    }

    /** Noise decides where the top of a blurred edge's slope lies, so such an edge is put at the slope's centroid. */
    private void centreOnBroadSlope(int i, int length) {
        float foot = BROAD_FOOT * energy[i];
        float moment = 0;
        float mass = energy[i] - foot;
        for (int direction = -1; direction <= 1; direction += 2) {
            for (int j = i + direction; ; j += direction) {
                if (j < 2 || j >= length - 2) {
                    return;
                }
                float height = slopeProduct(i, j) - foot;
                if (height <= 0) {
                    break;
                }
                moment += height * (j - i);
                mass += height;
            }
        }
        place[count] = i + moment / mass;
    }

    private void addLines() {
        for (int a = 0, b = 1; b < edgeCount && count < MOST_CROSSINGS; a++, b++) {
            float weaker = Math.min(contrast[a], contrast[b]);
            float product = contrast[a] * contrast[b] * STEP_RESPONSE * STEP_RESPONSE;
            if (slopeProduct(peak[a], peak[b]) < -0.7f * product
                    && weaker >= FLANK_BALANCE * Math.max(contrast[a], contrast[b])
                    && (place[b] - place[a]) * Math.abs(offsetAPixel) <= WIDEST_LINE) {
                flank[a] = true;
                flank[b] = true;
                place[count] = (place[a] + place[b]) / 2;
                contrast[count++] = weaker;
            }
        }
    }

    private int slopeProduct(int i, int j) {
        int product = 0;
        for (int c = 0; c < channels; c++) {
            product += slope[c][i] * slope[c][j];
        }
        return product;
    }

    private static float fourthRoot(int value) {
        return (float) Math.sqrt((float) Math.sqrt((float) value));
    }
}
