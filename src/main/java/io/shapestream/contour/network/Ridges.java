package io.shapestream.contour.network;

/**
 * Draws boundaries as the network should report them: ridges that fall away over a pixel or two, so that a slightly
 * misplaced label still teaches, and the crest can be found to a fraction of a pixel.
 */
final class Ridges {
    private static final double SIGMA = 1.15;
    private static final int RADIUS = 3;
    private static final int STEPS_A_SQUARE_PIXEL = 16;
    private static final float[] PROFILE = profile();

    private final int width;
    private final int height;
    private final float[] heights;

    Ridges(int width, int height) {
        this.width = width;
        this.height = height;
        this.heights = new float[width * height];
    }

    private static float[] profile() {
        float[] profile = new float[2 * (RADIUS + 1) * (RADIUS + 1) * STEPS_A_SQUARE_PIXEL];
        for (int i = 0; i < profile.length; i++) {
            profile[i] = (float) Math.exp(-i / (2 * SIGMA * SIGMA * STEPS_A_SQUARE_PIXEL));
        }
        return profile;
    }

    /** The heights themselves, 0..1, row after row. */
    float[] heights() {
        return heights;
    }

    /** Raises the ridge through a point. Pixel centres are at whole coordinates. */
    void mark(double x, double y, float crest) {
        int column = (int) Math.round(x);
        int row = (int) Math.round(y);
        for (int v = Math.max(0, row - RADIUS); v <= Math.min(height - 1, row + RADIUS); v++) {
            for (int u = Math.max(0, column - RADIUS); u <= Math.min(width - 1, column + RADIUS); u++) {
                double square = (u - x) * (u - x) + (v - y) * (v - y);
                float value = crest * PROFILE[(int) (square * STEPS_A_SQUARE_PIXEL + 0.5)];
                if (value > heights[v * width + u]) {
                    heights[v * width + u] = value;
                }
            }
        }
    }

    /** Heights of 0..1 in 255ths. */
    static byte[] toTargets(float[] heights) {
        byte[] targets = new byte[heights.length];
        for (int i = 0; i < targets.length; i++) {
            targets[i] = Sample.toByte(255 * heights[i]);
        }
        return targets;
    }
}
