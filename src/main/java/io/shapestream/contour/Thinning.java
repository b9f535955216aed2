package io.shapestream.contour;

import io.shapestream.simd.RidgeScan;
import java.util.Arrays;

/**
 * Non-maximum suppression: keeps the crest of each ridge in a plane of strengths. Comparing along a row or a column,
 * whichever crosses the ridge more squarely, needs no interpolation and leaves lines one pixel thick (Devernay, 1995).
 */
final class Thinning {
    /** The density cap, in pixels for each point. Noise and dense texture lose their weakest points to it. */
    private static final int PIXELS_A_WEAK_POINT = 10;

    /** Strong points have a looser cap, since a crowded tray is dense with true outlines. */
    private static final int PIXELS_A_STRONG_POINT = 5;

    private static final float STRONG = 0.5f;

    /** The cap never rises above this, or a pattern of equally strong lines would vanish whole. */
    private static final float ALWAYS_KEPT = 0.8f;

    /** Pictures with fewer points than this are cheap however dense they are. */
    private static final int UNCAPPED_POINTS = 8000;

    private static final int SAMPLED_ROW_STEP = 13;
    private static final int LEVELS = 256;

    private final int[] histogram = new int[LEVELS + 1];
    private int[] crests = new int[0];

    /** Replaces {@code points} by the crest points that are stronger than {@code floor}. */
    void thin(float[] plane, int width, int height, float floor, RidgePoints points) {
        points.count = 0;
        if (width < 3 || height < 3) {
            return;
        }
        if (crests.length < width) {
            crests = new int[width];
        }
        float cappedFloor = Math.max(floor, densityFloor(plane, width, height, floor));
        for (int y = 1; y < height - 1; y++) {
            int found = RidgeScan.crests(plane, width, y, cappedFloor, crests);
            points.reserve(found);
            place(plane, width, y, found, points);
        }
    }

    /** The strength above which the points fit the density cap, judged from a sample of rows. */
    private float densityFloor(float[] plane, int width, int height, float floor) {
        Arrays.fill(histogram, 0);
        int rows = 0;
        for (int y = 1; y < height - 1; y += SAMPLED_ROW_STEP) {
            int found = RidgeScan.crests(plane, width, y, floor, crests);
            for (int k = 0; k < found; k++) {
                histogram[Math.min(LEVELS, (int) (plane[crests[k]] * LEVELS))]++;
            }
            rows++;
        }
        long stronger = 0;
        for (int level = LEVELS; level >= 0; level--) {
            stronger += histogram[level];
            int pixelsAPoint = level >= STRONG * LEVELS ? PIXELS_A_STRONG_POINT : PIXELS_A_WEAK_POINT;
            if (stronger * height / rows > Math.max(UNCAPPED_POINTS, width * height / pixelsAPoint)) {
                return Math.min(ALWAYS_KEPT, (level + 1f) / LEVELS);
            }
        }
        return 0;
    }

    /** Moves each crest of a row to the top of the parabolas through it and its neighbours. */
    private void place(float[] plane, int width, int y, int found, RidgePoints points) {
        int first = points.count;
        for (int k = 0; k < found; k++) {
            int at = crests[k];
            float centre = plane[at];
            float left = plane[at - 1];
            float right = plane[at + 1];
            float up = plane[at - width];
            float down = plane[at + width];
            float bendX = 2 * centre - left - right;
            float bendY = 2 * centre - up - down;
            // Each axis counts by its squared bend, so that the one along the ridge, which is mostly noise, drops out.
            // On a straight ridge any such blend of the two parabolas' tops lies on the crest.
            bendX += Math.abs(bendX);
            bendY += Math.abs(bendY);
            float scale = 1 / (bendX * bendX + bendY * bendY + Float.MIN_NORMAL);
            points.pixel[first + k] = at;
            points.x[first + k] = at - y * width + 0.5f + withinPixel((right - left) * bendX * scale);
            points.y[first + k] = y + 0.5f + withinPixel((down - up) * bendY * scale);
            points.strength[first + k] = centre;
        }
        points.count += found;
    }

    private static float withinPixel(float shift) {
        return 0.5f * (Math.abs(shift + 0.5f) - Math.abs(shift - 0.5f));
    }
}
