package io.shapestream.contour;

/**
 * Blurs a plane in place by 1 2 1 both ways. The network's ridges have flat, rippled tops, which would thin into
 * wavering and doubled lines. Rows are copied out because the JIT compiler vectorises only loops with a single index.
 */
final class PlaneBlur {

    private float[] left = new float[0];
    private float[] right = new float[0];
    private float[][] rows = new float[3][0];

    void apply(float[] plane, int width, int height) {
        if (left.length < width) {
            left = new float[width];
            right = new float[width];
            rows = new float[3][width];
        }
        blurAcross(plane, 0, width, rows[0]);
        for (int y = 0; y < height; y++) {
            int below = Math.min(height - 1, y + 1);
            if (below > y) {
                blurAcross(plane, below * width, width, rows[below % 3]);
            }
            mix(rows[Math.max(0, y - 1) % 3], rows[y % 3], rows[below % 3], left, width);
            System.arraycopy(left, 0, plane, y * width, width);
        }
    }

    private void blurAcross(float[] plane, int start, int width, float[] out) {
        System.arraycopy(plane, start, out, 0, width);
        System.arraycopy(plane, start, left, 1, width - 1);
        System.arraycopy(plane, start + 1, right, 0, width - 1);
        left[0] = out[0];
        right[width - 1] = out[width - 1];
        mix(left, out, right, out, width);
    }

    private static void mix(float[] before, float[] centre, float[] after, float[] out, int width) {
        for (int x = 0; x < width; x++) {
            out[x] = 0.25f * (before[x] + after[x]) + 0.5f * centre[x];
        }
    }
}
