package io.shapestream.contour.network;

import io.shapestream.simd.Filter;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Every convolution's weights, packed for the kernels. */
final class Filters {
    private final @Nullable Filter[] filters;

    private Filters(@Nullable Filter[] filters) {
        this.filters = filters;
    }

    /** From weights laid out as by {@link Architecture#newWeights}. */
    static Filters forward(float[][] weights) {
        @Nullable Filter[] filters = new Filter[weights.length];
        for (int i = 0; i < filters.length; i++) {
            if (Architecture.LAYERS.get(i) instanceof Layer.Convolution layer) {
                Filter filter = new Filter(layer.inputs(), layer.channels(), layer.size(), layer.dilation());
                filter.set(weights[i]);
                filters[i] = filter;
            }
        }
        return new Filters(filters);
    }

    /** The filters that carry a gradient from each convolution's output to its input. The stem needs none. */
    static Filters backward(float[][] weights) {
        @Nullable Filter[] filters = new Filter[weights.length];
        for (int i = Architecture.STEM + 1; i < filters.length; i++) {
            if (Architecture.LAYERS.get(i) instanceof Layer.Convolution layer) {
                Filter filter = new Filter(layer.channels(), layer.inputs(), layer.size(), layer.dilation());
                filter.set(reversed(layer, weights[i]));
                filters[i] = filter;
            }
        }
        return new Filters(filters);
    }

    /** Inputs and outputs swapped, each square turned half way round, and no bias. */
    private static float[] reversed(Layer.Convolution layer, float[] weights) {
        int square = layer.size() * layer.size();
        int length = layer.channels() * square + 1;
        float[] reversed = new float[layer.inputs() * length];
        for (int output = 0; output < layer.channels(); output++) {
            for (int input = 0; input < layer.inputs(); input++) {
                int from = output * (layer.taps() + 1) + input * square;
                int to = input * length + output * square + square - 1;
                for (int tap = 0; tap < square; tap++) {
                    reversed[to - tap] = weights[from + tap];
                }
            }
        }
        return reversed;
    }

    Filter of(int layer) {
        return Objects.requireNonNull(filters[layer]);
    }
}
