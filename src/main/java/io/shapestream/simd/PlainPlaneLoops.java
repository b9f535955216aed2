package io.shapestream.simd;

import java.util.Arrays;

/** The network's loops without the Vector API. Holds scratch memory. */
final class PlainPlaneLoops implements PlaneLoops {
    private static final int TAPS_AT_ONCE = 2;

    /** Fusing gives the very bits that the vector loops do, but is ruinous on a processor that cannot fuse. */
    private static final boolean FUSED = Kernels.vectorised();

    private final Kernels kernels = new PlainKernels();
    private float[][] inputs = new float[TAPS_AT_ONCE][0];
    private float[][] sums = new float[0][0];

    /** The compiler vectorises a loop only if its arrays share one index, so each tap's band is first copied out. */
    @Override
    public void convolve(float[] in, int[] places, Filter filter, float floor, Planes out, int y) {
        int width = out.paddedWidth();
        int count = Planes.BAND * width;
        reserve(out.channels(), count);
        float[] weights = filter.packed();
        for (int output = 0; output < out.channels(); output++) {
            float bias = weights[filter.group(output) + filter.taps() * Filter.GROUP + output % Filter.GROUP];
            Arrays.fill(sums[output], 0, count, bias);
        }
        for (int tap = 0; tap < filter.taps(); tap += TAPS_AT_ONCE) {
            for (int i = 0; i < TAPS_AT_ONCE * Planes.BAND; i++) {
                int place = places[tap * Planes.BAND + i];
                System.arraycopy(in, place, inputs[i / Planes.BAND], i % Planes.BAND * width, width);
            }
            for (int output = 0; output < out.channels(); output++) {
                int at = filter.group(output) + tap * Filter.GROUP + output % Filter.GROUP;
                accumulate(sums[output], inputs[0], weights[at], inputs[1], weights[at + Filter.GROUP], count);
            }
        }
        for (int output = 0; output < out.channels(); output++) {
            raise(sums[output], floor, count);
            for (int row = 0; row < Planes.BAND; row++) {
                int at = out.row(y) + row * out.rowStride() + output * out.channelStride();
                System.arraycopy(sums[output], row * width, out.values(), at, width);
            }
        }
    }

    private void reserve(int outputs, int count) {
        if (sums.length < outputs || inputs[0].length < count) {
            int length = Math.max(count, inputs[0].length);
            inputs = new float[TAPS_AT_ONCE][length];
            sums = new float[Math.max(outputs, sums.length)][length];
        }
    }

    private static void accumulate(float[] sum, float[] a, float aWeight, float[] b, float bWeight, int count) {
        for (int i = 0; i < count; i++) {
            sum[i] = FUSED
                    ? Math.fma(b[i], bWeight, Math.fma(a[i], aWeight, sum[i]))
                    : sum[i] + a[i] * aWeight + b[i] * bWeight;
        }
    }

    private static void raise(float[] values, float floor, int count) {
        for (int i = 0; i < count; i++) {
            values[i] = Math.max(values[i], floor);
        }
    }

    @Override
    public void correlate(Planes in, Filter filter, Planes outGradient, float[] weightGradient) {
        for (int tap = 0; tap < filter.taps(); tap++) {
            for (int y = 0; y < outGradient.height(); y++) {
                int place = filter.place(in, tap) + y * in.rowStride();
                for (int output = 0; output < outGradient.channels(); output++) {
                    int at = outGradient.row(y) + output * outGradient.channelStride();
                    weightGradient[output * (filter.taps() + 1) + tap] +=
                            kernels.dot(in.values(), place, outGradient.values(), at, outGradient.width());
                }
            }
        }
    }

    @Override
    public void halve(float[] in, int upper, int lower, float factor, float[] out, int outAt, int count) {
        for (int x = 0; x < count; x++) {
            float left = in[upper + 2 * x] + in[lower + 2 * x];
            float right = in[upper + 2 * x + 1] + in[lower + 2 * x + 1];
            out[outAt + x] = (left + right) * factor;
        }
    }

    @Override
    public void addDoubled(
            float[] fine,
            int fineAt,
            float[] coarse,
            int coarseAt,
            float factor,
            float floor,
            float[] out,
            int at,
            int count) {
        for (int x = 0; x < count; x++) {
            out[at + x] = Math.max(fine[fineAt + x] + coarse[coarseAt + (x >> 1)] * factor, floor);
        }
    }
}
