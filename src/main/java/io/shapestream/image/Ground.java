package io.shapestream.image;

/** What shows through an image's transparent pixels. */
enum Ground {
    /** Opacity is the same everywhere, so it holds no shape and is ignored. */
    NONE,
    BLACK,
    WHITE;

    /**
     * Chooses by the ink at the rim, where opacity changes. The ink's mean would put a white shape with a black outline
     * on black, and lose the outline.
     */
    static Ground behind(PixelRows rows, int width, int height) {
        int[] row = new int[width];
        int[] above = new int[width];
        long rim = 0;
        long rimLuma = 0;
        for (int y = 0; y < height; y++) {
            rows.read(y, row);
            for (int x = 0; x < width; x++) {
                int left = x == 0 ? row[x] : row[x - 1];
                int up = y == 0 ? row[x] : above[x];
                int other = (left >>> 24) == (row[x] >>> 24) ? up : left;
                int step = (row[x] >>> 24) - (other >>> 24);
                if (step != 0) {
                    int ink = step > 0 ? row[x] : other;
                    rim += Math.abs(step);
                    rimLuma += (long) Math.abs(step) * YCbCr.luma(ink >> 16 & 0xff, ink >> 8 & 0xff, ink & 0xff);
                }
            }
            System.arraycopy(row, 0, above, 0, width);
        }
        if (rim == 0) {
            return NONE;
        }
        return rimLuma > 128 * rim ? BLACK : WHITE;
    }

    /** Lays a row of 0xAARRGGBB pixels over this ground, in place. */
    void composite(int[] argb) {
        if (this == NONE) {
            return;
        }
        for (int x = 0; x < argb.length; x++) {
            int pixel = argb[x];
            int alpha = pixel >>> 24;
            if (alpha != 255) {
                int behind = (this == WHITE ? 255 * (255 - alpha) : 0) + 127;
                int red = ((pixel >> 16 & 0xff) * alpha + behind) / 255;
                int green = ((pixel >> 8 & 0xff) * alpha + behind) / 255;
                int blue = ((pixel & 0xff) * alpha + behind) / 255;
                argb[x] = red << 16 | green << 8 | blue;
            }
        }
    }
}
