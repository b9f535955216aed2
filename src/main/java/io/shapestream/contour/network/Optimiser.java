package io.shapestream.contour.network;

import io.shapestream.simd.Kernels;
import java.util.Random;

/**
 * Starts and updates the weights. Each layer steps along its momentum made orthogonal (Jordan's Muon), which moves weak
 * directions as fast as strong ones, so that the network trains quickly without normalising layers.
 */
final class Optimiser {
    private static final float PEAK_RATE = 0.007f;
    private static final float MOMENTUM = 0.93f;
    private static final float DECAY = 0.02f;
    private static final double WARM_UP = 0.01;

    /** A picture's level varies far more than its local differences, so the stem's response to it moves slowly. */
    private static final float LEVEL_SHARE = 0.1f;

    /** This many stem filters start with a response to the level; the rest see only differences. */
    private static final int LEVEL_FILTERS = 4;

    private final float[][] weights = Architecture.newWeights();
    private final float[][] momenta = Architecture.newWeights();

    Optimiser(Random random) {
        for (int i = 0; i < weights.length; i++) {
            if (Architecture.LAYERS.get(i) instanceof Layer.Convolution layer) {
                boolean last = i == ForwardPass.LAST;
                double spread = Math.sqrt((last ? 0.1 : layer.rectified() ? 2.0 : 1.0) / layer.taps());
                for (int at = 0; at < weights[i].length; at++) {
                    boolean bias = at % (layer.taps() + 1) == layer.taps();
                    weights[i][at] = bias ? (last ? -2 : 0) : (float) (random.nextGaussian() * spread);
                }
            }
        }
        float[] stem = weights[Architecture.STEM];
        dampLevels(stem, LEVEL_FILTERS, 0);
    }

    /** The weights themselves, which {@link #step} changes. */
    float[][] weights() {
        return weights;
    }

    /** Takes one step; {@code done} is the share of training that is over. The gradient's scale does not matter. */
    void step(float[][] gradients, double done) {
        float rate = (float) (PEAK_RATE * Math.min((done + 1e-4) / WARM_UP, 1 - done));
        for (int i = 0; i < weights.length; i++) {
            if (Architecture.LAYERS.get(i) instanceof Layer.Convolution layer) {
                float[] direction = new float[weights[i].length];
                for (int at = 0; at < direction.length; at++) {
                    momenta[i][at] = MOMENTUM * momenta[i][at] + gradients[i][at];
                    direction[at] = MOMENTUM * momenta[i][at] + gradients[i][at];
                }
                if (i == Architecture.STEM) {
                    dampLevels(direction, 0, LEVEL_SHARE);
                }
                direction = orthogonal(direction, layer.channels(), layer.taps() + 1);
                if (i == Architecture.STEM) {
                    dampLevels(direction, 0, LEVEL_SHARE);
                }
                for (int at = 0; at < direction.length; at++) {
                    weights[i][at] -= rate * (direction[at] + DECAY * weights[i][at]);
                }
            }
        }
    }

    /** From filter {@code first} on, scales the mean of the stem's brightness taps, and of each colour's, by share. */
    private static void dampLevels(float[] stem, int first, float share) {
        Layer.Convolution layer = (Layer.Convolution) Architecture.LAYERS.get(Architecture.STEM);
        int square = layer.size() * layer.size();
        for (int output = first; output < layer.channels(); output++) {
            int at = output * (layer.taps() + 1);
            dampMean(stem, at, Cells.LUMAS * square, share);
            for (int channel = Cells.LUMAS; channel < Cells.CHANNELS; channel++) {
                dampMean(stem, at + channel * square, square, share);
            }
        }
    }

    private static void dampMean(float[] values, int from, int count, float share) {
        float sum = 0;
        for (int i = from; i < from + count; i++) {
            sum += values[i];
        }
        for (int i = from; i < from + count; i++) {
            values[i] -= (1 - share) * sum / count;
        }
    }

    /** Brings all singular values near 1 by five Newton-Schulz steps, with Muon's published coefficients. */
    private static float[] orthogonal(float[] matrix, int rows, int columns) {
        Kernels kernels = Kernels.get();
        float norm = (float) Math.sqrt(kernels.dot(matrix, 0, matrix, 0, matrix.length));
        float[] x = new float[matrix.length];
        kernels.addScaled(x, 0, matrix, 0, 1 / (norm + 1e-12f), x.length);
        float[] next = new float[matrix.length];
        float[] gram = new float[rows * rows];
        float[] factor = new float[rows * rows];
        for (int round = 0; round < 5; round++) {
            for (int i = 0; i < rows; i++) {
                for (int j = 0; j <= i; j++) {
                    gram[i * rows + j] = kernels.dot(x, i * columns, x, j * columns, columns);
                    gram[j * rows + i] = gram[i * rows + j];
                }
            }
            kernels.multiply(gram, 0, gram, 0, factor, 0, rows, rows, rows);
            for (int i = 0; i < factor.length; i++) {
                factor[i] = 2.0315f * factor[i] - 4.775f * gram[i] + (i % (rows + 1) == 0 ? 3.4445f : 0);
            }
            kernels.multiply(factor, 0, x, 0, next, 0, rows, rows, columns);
            float[] spare = x;
            x = next;
            next = spare;
        }
        return x;
    }
}
