package io.shapestream.contour;

import io.shapestream.image.Picture;
import io.shapestream.image.Resampling;

/**
 * Reads a picture that is already a contour map. Its lines may be a pixel wide or broad, and light on dark or dark on
 * light: the ground is whichever end of the grey scale most pixels lie at.
 */
final class SuppliedMap {
    /** Blurring leaves a line one pixel wide about this share of its height. */
    static final float THIN_LINE_HEIGHT = 0.3f;

    /** The weight of a much wider blur, which puts a crest on broad lines with flat tops. */
    private static final float CREST = 0.3f;

    private final Picture map;
    private final boolean lightGround;

    SuppliedMap(Picture map) {
        this.map = map;
        long light = 0;
        for (int y = 0; y < map.height(); y++) {
            for (int x = 0; x < map.width(); x++) {
                light += map.luma(x, y) >> 7;
            }
        }
        lightGround = 2 * light > (long) map.width() * map.height();
    }

    /** Writes the map as smooth ridges, 0..1, which can be thinned. */
    void ridges(float[] out) {
        int width = map.width();
        Picture third = Resampling.resized(map, (width + 2) / 3, (map.height() + 2) / 3);
        SmoothedRows narrow = new SmoothedRows(map, 0);
        SmoothedRows wide = new SmoothedRows(Resampling.resized(third, width, map.height()), 0);
        for (int y = 0; y < map.height(); y++) {
            float[] narrowRow = narrow.row(y);
            float[] wideRow = wide.row(y);
            for (int x = 0; x < width; x++) {
                out[y * width + x] = level(narrowRow[x]) * (1 - CREST + CREST * level(wideRow[x]));
            }
        }
    }

    /** Gives each point the map's own highest value beside it, in place of the blurred one. */
    void restoreStrengths(RidgePoints points) {
        for (int p = 0; p < points.count; p++) {
            int x = points.pixel[p] % map.width();
            int y = points.pixel[p] / map.width();
            float across = Math.max(level(map.luma(x - 1, y)), level(map.luma(x + 1, y)));
            float down = Math.max(level(map.luma(x, y - 1)), level(map.luma(x, y + 1)));
            points.strength[p] = Math.max(level(map.luma(x, y)), Math.max(across, down));
        }
    }

    private float level(float grey) {
        return Math.max(0, lightGround ? 255 - grey : grey) / 255;
    }
}
