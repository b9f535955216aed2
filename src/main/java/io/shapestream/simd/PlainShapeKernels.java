package io.shapestream.simd;

/** The shape kernels as plain loops. */
final class PlainShapeKernels implements ShapeKernels {
    @Override
    public void nearest(
            float[] siteX, float[] siteY, float[] pointX, float[] pointY, float scale, float[] out, int outOff) {
        for (int site = 0; site < siteX.length; site++) {
            float least = Float.MAX_VALUE;
            for (int point = 0; point < pointX.length; point++) {
                float dx = siteX[site] - pointX[point];
                float dy = siteY[site] - pointY[point];
                least = Math.min(least, dx * dx + dy * dy);
            }
            out[outOff + site] = (float) Math.sqrt(least) * scale;
        }
    }

    @Override
    public void sample(float[] grid, int rowStride, int[] offsets, float[] fx, float[] fy, int count, float[] doubled) {
        for (int i = 0; i < count; i++) {
            for (int k = 0; k < CHANNELS; k++) {
                int top = offsets[i] + k;
                int bottom = top + rowStride;
                float upper = grid[top] + fx[i] * (grid[top + CHANNELS] - grid[top]);
                float lower = grid[bottom] + fx[i] * (grid[bottom + CHANNELS] - grid[bottom]);
                float value = upper + fy[i] * (lower - upper);
                doubled[2 * CHANNELS * i + k] = value;
                doubled[2 * CHANNELS * i + CHANNELS + k] = value;
            }
        }
    }

    @Override
    public void turnedRoots(float[] doubled, int count, int shift, float first, float second, float[] out, int outOff) {
        for (int i = 0; i < count; i++) {
            for (int k = 0; k < CHANNELS; k++) {
                int from = 2 * CHANNELS * i + shift + k;
                float value = first * doubled[from] + second * doubled[from + 1];
                out[outOff + CHANNELS * i + k] = (float) Math.sqrt(Math.abs(value));
            }
        }
    }
}
