package io.shapestream.contour.network;

import java.util.ArrayList;
import java.util.List;

/**
 * The network's layers: down from half size to a sixteenth for context, and back up for position. Most weights sit at
 * the coarse levels, where they cost least. Any change here needs a new version of {@link WeightsFile}.
 */
final class Architecture {
    /** Pictures are extended to a multiple of this many pixels: one cell of the coarsest level. */
    static final int GRAIN = 16;

    /** No pixel further away than this changes a result. A multiple of {@link #GRAIN}. */
    static final int SIGHT = 112;

    /** In the order of computing. The last holds the log odds of each cell's 2x2 pixels, in reading order. */
    static final List<Layer> LAYERS = new Architecture().build();

    /** The convolution that reads the picture. */
    static final int STEM = 1;

    private final List<Layer> layers = new ArrayList<>();

    private Architecture() {}

    private List<Layer> build() {
        int input = add(new Layer.Input(Cells.CHANNELS, 1));
        int half = convolve(input, 16, 2, 1, true);
        int pooled = pool(half);
        int detail = convolve(half, 8, 1, 1, false);
        int quarter = convolve(convolve(pooled, 16, 3, 1, true), 16, 3, 1, true);
        int eighth = convolve(convolve(pool(quarter), 32, 3, 1, true), 32, 3, 1, true);
        int sixteenth = convolve(convolve(pool(eighth), 32, 3, 1, true), 32, 3, 2, false);
        int up = convolve(merge(eighth, sixteenth), 16, 3, 1, false);
        up = convolve(merge(quarter, up), 8, 3, 1, false);
        convolve(merge(detail, up), 4, 3, 1, false);
        return List.copyOf(layers);
    }

    private int convolve(int source, int channels, int size, int dilation, boolean rectified) {
        Layer from = layers.get(source);
        return add(new Layer.Convolution(source, from.channels(), channels, from.level(), size, dilation, rectified));
    }

    private int pool(int source) {
        Layer from = layers.get(source);
        return add(new Layer.Pool(source, from.channels(), from.level() + 1));
    }

    private int merge(int fine, int coarse) {
        Layer from = layers.get(fine);
        return add(new Layer.Merge(fine, coarse, from.channels(), from.level()));
    }

    private int add(Layer layer) {
        layers.add(layer);
        return layers.size() - 1;
    }

    /** Zeros, one for each weight of each layer; layers without weights get an empty array. */
    static float[][] newWeights() {
        float[][] weights = new float[LAYERS.size()][];
        for (int i = 0; i < weights.length; i++) {
            weights[i] = new float[LAYERS.get(i) instanceof Layer.Convolution layer ? layer.weightCount() : 0];
        }
        return weights;
    }

    static double multiplyAddsPerPixel() {
        double sum = 0;
        for (Layer layer : LAYERS) {
            if (layer instanceof Layer.Convolution convolution) {
                sum += (double) convolution.taps() * layer.channels() / (1 << (2 * layer.level()));
            }
        }
        return sum;
    }
}
