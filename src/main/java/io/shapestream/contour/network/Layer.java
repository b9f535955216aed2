package io.shapestream.contour.network;

/** One step of the network. Layers name their sources by position in {@link Architecture#LAYERS}. */
sealed interface Layer {
    int channels();

    /** The output is the picture's size halved this many times. */
    int level();

    /** The picture as {@link Cells}. */
    record Input(int channels, int level) implements Layer {}

    /** A square convolution with a bias, and perhaps a rectifier. */
    record Convolution(int source, int inputs, int channels, int level, int size, int dilation, boolean rectified)
            implements Layer {
        int taps() {
            return inputs * size * size;
        }

        /** For each output channel, its taps and then its bias. */
        int weightCount() {
            return channels * (taps() + 1);
        }

        int rowsAbove() {
            return (size - 1) / 2 * dilation;
        }

        int rowsBelow() {
            return size / 2 * dilation;
        }
    }

    /** The mean of each 2x2 square. */
    record Pool(int source, int channels, int level) implements Layer {}

    /** The rectified sum of a fine layer and a coarse one at twice its size. */
    record Merge(int fine, int coarse, int channels, int level) implements Layer {}
}
