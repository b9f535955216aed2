package io.shapestream.simd;

/**
 * The weights of a square convolution, packed in the order that {@link PlaneKernels} reads them. Taps are numbered by
 * input channel, then row, then column.
 */
public final class Filter {
    /** Output channels are computed this many at a time. */
    static final int GROUP = 4;

    private final int inputs;
    private final int outputs;
    private final int size;
    private final int dilation;

    /** For each group of outputs: their weights tap by tap, then their biases. */
    private final float[] packed;

    /** All weights start at zero. An even {@code size} looks further right and down than left and up. */
    public Filter(int inputs, int outputs, int size, int dilation) {
        this.inputs = inputs;
        this.outputs = outputs;
        this.size = size;
        this.dilation = dilation;
        if (outputs % GROUP != 0 || taps() % GROUP != 0 || size / 2 * dilation > Planes.REACH) {
            throw new IllegalArgumentException("no kernel for " + size + "x" + size + " from " + inputs
                    + " channels to " + outputs + " at dilation " + dilation);
        }
        this.packed = new float[outputs * (taps() + 1)];
    }

    /** The products summed for one output value. */
    public int taps() {
        return inputs * size * size;
    }

    /** Takes, for each output, its {@link #taps} weights and then its bias. Not while another thread convolves. */
    public void set(float[] weights) {
        int length = taps() + 1;
        for (int output = 0; output < outputs; output++) {
            int at = group(output) + output % GROUP;
            for (int tap = 0; tap < length; tap++) {
                packed[at + tap * GROUP] = weights[output * length + tap];
            }
        }
    }

    float[] packed() {
        return packed;
    }

    /** Where the group that holds {@code output} starts in {@link #packed}. */
    int group(int output) {
        return output / GROUP * GROUP * (taps() + 1);
    }

    /** For each tap, and each row of the band at {@code y}, where the input of the leftmost output lies. */
    void locate(Planes in, int y, int[] places) {
        int perChannel = size * size * Planes.BAND;
        for (int i = 0; i < perChannel; i++) {
            int tap = i / Planes.BAND;
            places[i] = in.row(y + i % Planes.BAND + shift(tap / size)) + shift(tap % size);
        }
        int stride = in.channelStride();
        for (int i = perChannel; i < inputs * perChannel; i++) {
            places[i] = places[i - perChannel] + stride;
        }
    }

    /** Where a tap of the top left output lies, in planes that keep all their rows. */
    int place(Planes in, int tap) {
        return in.row(0)
                + tap / (size * size) * in.channelStride()
                + shift(tap / size % size) * in.rowStride()
                + shift(tap % size);
    }

    private int shift(int index) {
        return (index - (size - 1) / 2) * dilation;
    }
}
