package io.shapestream.contour.network;

import io.shapestream.image.Picture;
import io.shapestream.simd.Kernels;
import io.shapestream.simd.PlaneKernels;
import io.shapestream.simd.Planes;
import java.util.Arrays;

/** The loss on one sample, and its gradient for every weight. Holds scratch memory, so it serves one thread. */
final class BackwardPass {
    /** Boundary pixels are rare, so missing one costs more than inventing one. */
    private static final float BOUNDARY_WEIGHT = 2.5f;

    private final PlaneKernels kernels = new PlaneKernels();
    private final ForwardPass forward = new ForwardPass(true);
    private final Planes[] gradients = new Planes[ForwardPass.LAST + 1];
    private float[] ones = new float[0];

    BackwardPass() {
        Arrays.setAll(gradients, i -> new Planes(Architecture.LAYERS.get(i).channels()));
    }

    /** The weighted cross-entropy, summed over the sample's pixels. */
    double loss(Filters filters, Sample sample) {
        Planes odds = predict(filters, sample);
        double sum = 0;
        for (int y = 0; y < sample.height(); y++) {
            for (int x = 0; x < sample.width(); x++) {
                double z = odds.values()[odds.row(y / 2) + (y % 2 * 2 + x % 2) * odds.channelStride() + x / 2];
                double target = sample.target(y * sample.width() + x);
                sum += BOUNDARY_WEIGHT * target * Math.log1p(Math.exp(-z)) + (1 - target) * Math.log1p(Math.exp(z));
            }
        }
        return sum;
    }

    /** The gradient of {@link #loss}, laid out as the weights are. The sample's sides must be multiples of the grain. */
    float[][] gradient(Filters filters, Filters reversed, Sample sample) {
        float[][] sums = Architecture.newWeights();
        Planes odds = predict(filters, sample);
        for (int i = Architecture.STEM; i <= ForwardPass.LAST; i++) {
            Planes output = forward.output(i);
            gradients[i].resize(output.width(), output.height(), output.height());
        }
        startGradient(odds, sample);
        // A layer that is pooled also has a later reader. That one writes its gradient, and the pool adds to it.
        for (int i = ForwardPass.LAST; i >= Architecture.STEM; i--) {
            Layer layer = Architecture.LAYERS.get(i);
            if (layer instanceof Layer.Convolution convolution) {
                throughConvolution(i, convolution, filters, reversed, sums[i]);
            } else if (layer instanceof Layer.Pool pool) {
                Planes source = gradients[pool.source()];
                for (int y = 0; y < source.height(); y += Planes.BAND) {
                    kernels.addDoubled(source, gradients[i], 0.25f, PlaneKernels.NO_FLOOR, source, y);
                }
            } else if (layer instanceof Layer.Merge merge) {
                throughMerge(i, merge);
            }
        }
        return sums;
    }

    private Planes predict(Filters filters, Sample sample) {
        Picture picture = sample.picture();
        forward.start(picture.width(), picture.height(), Exposure.NEUTRAL);
        int row = 0;
        while (row >= 0) {
            row = forward.advance(filters, picture, 0);
        }
        return forward.output(ForwardPass.LAST);
    }

    private void startGradient(Planes odds, Sample sample) {
        float[] values = odds.values();
        float[] gradient = gradients[ForwardPass.LAST].values();
        for (int y = 0; y < sample.height(); y++) {
            for (int side = 0; side < 2; side++) {
                int at = odds.row(y / 2) + (y % 2 * 2 + side) * odds.channelStride();
                ForwardPass.logistic(values, at, at + odds.width());
                for (int i = 0; i < odds.width(); i++) {
                    float target = sample.target(y * sample.width() + 2 * i + side);
                    float chance = values[at + i];
                    gradient[at + i] = (1 - target) * chance - BOUNDARY_WEIGHT * target * (1 - chance);
                }
            }
        }
    }

    private void throughConvolution(int i, Layer.Convolution layer, Filters filters, Filters reversed, float[] sums) {
        Planes gradient = gradients[i];
        if (layer.rectified()) {
            throughRectifier(forward.output(i).values(), gradient.values());
        }
        kernels.correlate(forward.output(layer.source()), filters.of(i), gradient, sums);
        addBiasGradient(gradient, layer.taps(), sums);
        if (i != Architecture.STEM) {
            for (int y = 0; y < gradient.height(); y += Planes.BAND) {
                kernels.convolve(gradient, reversed.of(i), PlaneKernels.NO_FLOOR, gradients[layer.source()], y);
            }
        }
    }

    private void addBiasGradient(Planes gradient, int taps, float[] sums) {
        if (ones.length < gradient.width()) {
            ones = new float[gradient.width()];
            Arrays.fill(ones, 1);
        }
        for (int y = 0; y < gradient.height(); y++) {
            for (int channel = 0, at = gradient.row(y); channel < gradient.channels(); channel++) {
                sums[channel * (taps + 1) + taps] += Kernels.get()
                        .dot(gradient.values(), at + channel * gradient.channelStride(), ones, 0, gradient.width());
            }
        }
    }

    private void throughMerge(int i, Layer.Merge merge) {
        float[] gradient = gradients[i].values();
        throughRectifier(forward.output(i).values(), gradient);
        System.arraycopy(gradient, 0, gradients[merge.fine()].values(), 0, gradient.length);
        Planes coarse = gradients[merge.coarse()];
        for (int y = 0; y < coarse.height(); y += Planes.BAND) {
            kernels.halve(gradients[i], 1, coarse, y);
        }
    }

    /** Zeroes the gradient where the output is zero, without a branch, so that the compiler vectorises it. */
    private static void throughRectifier(float[] outputs, float[] gradient) {
        for (int i = 0; i < gradient.length; i++) {
            gradient[i] *= Math.min(outputs[i] * 1e20f, 1);
        }
    }
}
