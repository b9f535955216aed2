package io.shapestream.simd;

import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.VectorMask;
import jdk.incubator.vector.VectorOperators;
import jdk.incubator.vector.VectorShuffle;
import jdk.incubator.vector.VectorSpecies;

/**
 * The network's loops on the Vector API. Lanes run along a row, so any vector width suits any layer. The sums are named
 * one by one because only local variables stay in registers.
 */
final class VectorPlaneLoops implements PlaneLoops {
    private static final VectorSpecies<Float> SPECIES =
            FloatVector.SPECIES_PREFERRED.length() > 16 ? FloatVector.SPECIES_512 : FloatVector.SPECIES_PREFERRED;
    private static final int LANES = SPECIES.length();

    /** With 32 vector registers a block holds 16 sums; with AVX2's 16 it holds 8. The compiler drops the other case. */
    private static final boolean ROOMY = LANES == 16 || "aarch64".equals(System.getProperty("os.arch"));

    private static final int BLOCK = ROOMY ? 4 : 2;

    /** The compiler holds even an unused vector in a register, crowding out the sums, unless it is a constant. */
    private static final FloatVector UNUSED = FloatVector.zero(SPECIES);

    private static final VectorShuffle<Float> EVENS = VectorShuffle.iota(SPECIES, 0, 2, true);
    private static final VectorShuffle<Float> EACH_TWICE = eachTwice();
    private static final VectorMask<Float> LOWER_HALF = VectorMask.fromLong(SPECIES, (1L << (LANES / 2)) - 1);

    // Where a block's results go. As arguments these would hold registers through its loop, and on AVX2 push a sum out
    // to memory, which takes three times as long.
    private float[] out = new float[0];
    private int at;
    private int down;
    private int across;
    private float floor;

    private static VectorShuffle<Float> eachTwice() {
        int[] sources = new int[LANES];
        for (int lane = 0; lane < LANES; lane++) {
            sources[lane] = lane / 2;
        }
        return VectorShuffle.fromArray(SPECIES, sources, 0);
    }

    @Override
    public void convolve(float[] in, int[] places, Filter filter, float floor, Planes out, int y) {
        this.floor = floor;
        this.out = out.values();
        down = out.rowStride();
        across = out.channelStride();
        int top = out.row(y);
        int taps = filter.taps();
        float[] weights = filter.packed();
        for (int x = 0; x < out.width(); x += LANES) {
            for (int row = 0; row < Planes.BAND; row += BLOCK) {
                for (int output = 0; output < out.channels(); output += Filter.GROUP) {
                    at = top + row * down + output * across + x;
                    convolveBlock(in, places, row, x, weights, output * (taps + 1), taps);
                }
            }
        }
    }

    /** One vector's width of {@link #BLOCK} rows (a to d) and four output channels (0 to 3). */
    private void convolveBlock(float[] in, int[] places, int row, int x, float[] weights, int group, int taps) {
        int biases = group + 4 * taps;
        FloatVector a0 = FloatVector.broadcast(SPECIES, weights[biases]);
        FloatVector a1 = FloatVector.broadcast(SPECIES, weights[biases + 1]);
        FloatVector a2 = FloatVector.broadcast(SPECIES, weights[biases + 2]);
        FloatVector a3 = FloatVector.broadcast(SPECIES, weights[biases + 3]);
        FloatVector b0 = a0, b1 = a1, b2 = a2, b3 = a3;
        FloatVector c0 = ROOMY ? a0 : UNUSED, c1 = ROOMY ? a1 : UNUSED;
        FloatVector c2 = ROOMY ? a2 : UNUSED, c3 = ROOMY ? a3 : UNUSED;
        FloatVector d0 = c0, d1 = c1, d2 = c2, d3 = c3;
        for (int tap = 0; tap < 4 * taps; tap += 4) {
            FloatVector w0 = FloatVector.broadcast(SPECIES, weights[group + tap]);
            FloatVector w1 = FloatVector.broadcast(SPECIES, weights[group + tap + 1]);
            FloatVector w2 = FloatVector.broadcast(SPECIES, weights[group + tap + 2]);
            FloatVector w3 = FloatVector.broadcast(SPECIES, weights[group + tap + 3]);
            FloatVector value = FloatVector.fromArray(SPECIES, in, places[row + tap] + x);
            a0 = value.fma(w0, a0);
            a1 = value.fma(w1, a1);
            a2 = value.fma(w2, a2);
            a3 = value.fma(w3, a3);
            value = FloatVector.fromArray(SPECIES, in, places[row + tap + 1] + x);
            b0 = value.fma(w0, b0);
            b1 = value.fma(w1, b1);
            b2 = value.fma(w2, b2);
            b3 = value.fma(w3, b3);
            if (ROOMY) {
                value = FloatVector.fromArray(SPECIES, in, places[row + tap + 2] + x);
                c0 = value.fma(w0, c0);
                c1 = value.fma(w1, c1);
                c2 = value.fma(w2, c2);
                c3 = value.fma(w3, c3);
                value = FloatVector.fromArray(SPECIES, in, places[row + tap + 3] + x);
                d0 = value.fma(w0, d0);
                d1 = value.fma(w1, d1);
                d2 = value.fma(w2, d2);
                d3 = value.fma(w3, d3);
            }
        }
        // Not max, whose care over NaN and minus zero takes six instructions on x86.
        FloatVector floors = FloatVector.broadcast(SPECIES, floor);
        a0.blend(floors, a0.lt(floors)).intoArray(out, at);
        a1.blend(floors, a1.lt(floors)).intoArray(out, at + across);
        a2.blend(floors, a2.lt(floors)).intoArray(out, at + 2 * across);
        a3.blend(floors, a3.lt(floors)).intoArray(out, at + 3 * across);
        b0.blend(floors, b0.lt(floors)).intoArray(out, at + down);
        b1.blend(floors, b1.lt(floors)).intoArray(out, at + down + across);
        b2.blend(floors, b2.lt(floors)).intoArray(out, at + down + 2 * across);
        b3.blend(floors, b3.lt(floors)).intoArray(out, at + down + 3 * across);
        if (ROOMY) {
            c0.blend(floors, c0.lt(floors)).intoArray(out, at + 2 * down);
            c1.blend(floors, c1.lt(floors)).intoArray(out, at + 2 * down + across);
            c2.blend(floors, c2.lt(floors)).intoArray(out, at + 2 * down + 2 * across);
            c3.blend(floors, c3.lt(floors)).intoArray(out, at + 2 * down + 3 * across);
            d0.blend(floors, d0.lt(floors)).intoArray(out, at + 3 * down);
            d1.blend(floors, d1.lt(floors)).intoArray(out, at + 3 * down + across);
            d2.blend(floors, d2.lt(floors)).intoArray(out, at + 3 * down + 2 * across);
            d3.blend(floors, d3.lt(floors)).intoArray(out, at + 3 * down + 3 * across);
        }
    }

    @Override
    public void correlate(Planes in, Filter filter, Planes outGradient, float[] weightGradient) {
        int[] places = new int[BLOCK];
        int length = filter.taps() + 1;
        for (int tap = 0; tap < filter.taps(); tap += BLOCK) {
            for (int i = 0; i < BLOCK; i++) {
                places[i] = filter.place(in, tap + i);
            }
            for (int output = 0; output < outGradient.channels(); output += Filter.GROUP) {
                correlateBlock(in, places, outGradient, output, weightGradient, output * length + tap, length);
            }
        }
    }

    /** The gradients of {@link #BLOCK} taps (a to d) of four output channels (0 to 3). */
    private static void correlateBlock(
            Planes in, int[] places, Planes outGradient, int output, float[] sums, int at, int length) {
        float[] inputs = in.values();
        float[] gradients = outGradient.values();
        int width = outGradient.paddedWidth();
        int across = outGradient.channelStride();
        int inSkip = in.rowStride() - width;
        int outSkip = outGradient.rowStride() - width;
        int from = 0;
        int to = outGradient.row(0) + output * across;
        FloatVector zero = FloatVector.zero(SPECIES);
        FloatVector a0 = zero, a1 = zero, a2 = zero, a3 = zero;
        FloatVector b0 = zero, b1 = zero, b2 = zero, b3 = zero;
        FloatVector c0 = zero, c1 = zero, c2 = zero, c3 = zero;
        FloatVector d0 = zero, d1 = zero, d2 = zero, d3 = zero;
        for (int left = outGradient.height() * width, x = 0; left > 0; left -= LANES) {
            FloatVector g0 = FloatVector.fromArray(SPECIES, gradients, to);
            FloatVector g1 = FloatVector.fromArray(SPECIES, gradients, to + across);
            FloatVector g2 = FloatVector.fromArray(SPECIES, gradients, to + 2 * across);
            FloatVector g3 = FloatVector.fromArray(SPECIES, gradients, to + 3 * across);
            FloatVector value = FloatVector.fromArray(SPECIES, inputs, places[0] + from);
            a0 = value.fma(g0, a0);
            a1 = value.fma(g1, a1);
            a2 = value.fma(g2, a2);
            a3 = value.fma(g3, a3);
            value = FloatVector.fromArray(SPECIES, inputs, places[1] + from);
            b0 = value.fma(g0, b0);
            b1 = value.fma(g1, b1);
            b2 = value.fma(g2, b2);
            b3 = value.fma(g3, b3);
            if (ROOMY) {
                value = FloatVector.fromArray(SPECIES, inputs, places[2] + from);
                c0 = value.fma(g0, c0);
                c1 = value.fma(g1, c1);
                c2 = value.fma(g2, c2);
                c3 = value.fma(g3, c3);
                value = FloatVector.fromArray(SPECIES, inputs, places[3] + from);
                d0 = value.fma(g0, d0);
                d1 = value.fma(g1, d1);
                d2 = value.fma(g2, d2);
                d3 = value.fma(g3, d3);
            }
            from += LANES;
            to += LANES;
            x += LANES;
            if (x == width) {
                x = 0;
                from += inSkip;
                to += outSkip;
            }
        }
        sums[at] += a0.reduceLanes(VectorOperators.ADD);
        sums[at + length] += a1.reduceLanes(VectorOperators.ADD);
        sums[at + 2 * length] += a2.reduceLanes(VectorOperators.ADD);
        sums[at + 3 * length] += a3.reduceLanes(VectorOperators.ADD);
        sums[at + 1] += b0.reduceLanes(VectorOperators.ADD);
        sums[at + length + 1] += b1.reduceLanes(VectorOperators.ADD);
        sums[at + 2 * length + 1] += b2.reduceLanes(VectorOperators.ADD);
        sums[at + 3 * length + 1] += b3.reduceLanes(VectorOperators.ADD);
        if (ROOMY) {
            sums[at + 2] += c0.reduceLanes(VectorOperators.ADD);
            sums[at + length + 2] += c1.reduceLanes(VectorOperators.ADD);
            sums[at + 2 * length + 2] += c2.reduceLanes(VectorOperators.ADD);
            sums[at + 3 * length + 2] += c3.reduceLanes(VectorOperators.ADD);
            sums[at + 3] += d0.reduceLanes(VectorOperators.ADD);
            sums[at + length + 3] += d1.reduceLanes(VectorOperators.ADD);
            sums[at + 2 * length + 3] += d2.reduceLanes(VectorOperators.ADD);
            sums[at + 3 * length + 3] += d3.reduceLanes(VectorOperators.ADD);
        }
    }

    @Override
    public void halve(float[] in, int upper, int lower, float factor, float[] out, int outAt, int count) {
        for (int x = 0; x < count; x += LANES) {
            int top = upper + 2 * x;
            int bottom = lower + 2 * x;
            FloatVector first = FloatVector.fromArray(SPECIES, in, top)
                    .add(FloatVector.fromArray(SPECIES, in, bottom))
                    .add(FloatVector.fromArray(SPECIES, in, top + 1)
                            .add(FloatVector.fromArray(SPECIES, in, bottom + 1)));
            FloatVector second = FloatVector.fromArray(SPECIES, in, top + LANES)
                    .add(FloatVector.fromArray(SPECIES, in, bottom + LANES))
                    .add(FloatVector.fromArray(SPECIES, in, top + LANES + 1)
                            .add(FloatVector.fromArray(SPECIES, in, bottom + LANES + 1)));
            second.rearrange(EVENS)
                    .blend(first.rearrange(EVENS), LOWER_HALF)
                    .mul(factor)
                    .intoArray(out, outAt + x);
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
        for (int x = 0; x < count; x += LANES) {
            FloatVector sum = FloatVector.fromArray(SPECIES, coarse, coarseAt + (x >> 1))
                    .rearrange(EACH_TWICE)
                    .mul(factor)
                    .add(FloatVector.fromArray(SPECIES, fine, fineAt + x));
            sum.blend(floor, sum.lt(floor)).intoArray(out, at + x);
        }
    }
}
