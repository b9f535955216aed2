package io.shapestream.contour.network;

import io.shapestream.image.Picture;

/** Gives each pixel the probability that a boundary passes through it. Threads can share one. */
public final class BoundaryNetwork {
    private static final BoundaryNetwork BUILT_IN = new BoundaryNetwork();

    private BoundaryNetwork() {}

    /** The network that ships with the product. */
    public static BoundaryNetwork builtIn() {
        return BUILT_IN;
    }

    /** Writes unthinned probabilities, 0..1, row after row into the first width x height elements of {@code out}. */
    public void strength(Picture picture, float[] out) {
        int width = picture.width();
        int height = picture.height();
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < width; x++) {
                int dx = picture.luma(Math.min(x + 1, width - 1), y) - picture.luma(Math.max(x - 1, 0), y);
                int dy = picture.luma(x, Math.min(y + 1, height - 1)) - picture.luma(x, Math.max(y - 1, 0));
                float size = (float) Math.sqrt(dx * dx + dy * dy);
                out[y * width + x] = size / (size + 48);
            }
        }
    }
}
