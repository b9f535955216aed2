package io.shapestream.contour.network;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.Arrays;
import java.util.Random;
import org.junit.jupiter.api.Test;

class BackwardPassTest {
    private final Random random = new Random(4);
    private final float[][] weights = new Optimiser(random).weights();
    private final Sample scene = DrawnScene.lineArt(80, 48, random);
    private final Sample sample = scene.withPicture(CameraFaults.apply(scene.picture(), 1, random));
    private final BackwardPass pass = new BackwardPass();

    @Test
    void everyLayersGradientMatchesTheSlopeOfTheLoss() {
        float[][] gradient = pass.gradient(Filters.forward(weights), Filters.backward(weights), sample);
        for (int index = 0; index < weights.length; index++) {
            if (Architecture.LAYERS.get(index) instanceof Layer.Convolution layer) {
                checkSlope(index, layer, gradient[index], false);
                checkSlope(index, layer, gradient[index], true);
            }
        }
    }

    /** Moves a random half of the weights, or of the biases, at once: one alone moves the loss less than rounding. */
    private void checkSlope(int index, Layer.Convolution layer, float[] gradient, boolean biases) {
        float[] direction = new float[gradient.length];
        double expected = 0;
        for (int at = 0; at < direction.length; at++) {
            boolean bias = at % (layer.taps() + 1) == layer.taps();
            if (bias == biases && (at <= layer.taps() || random.nextBoolean())) {
                direction[at] = Math.signum(gradient[at]) * random.nextFloat(0.5f, 1);
                expected += direction[at] * gradient[at];
            }
        }
        float step = biases ? 1e-3f : 2e-4f;
        double slope = (lossAfter(index, direction, step) - lossAfter(index, direction, -step)) / (2 * step);
        assertThat(expected).isPositive();
        assertThat(slope).as("layer %d, biases %s", index, biases).isCloseTo(expected, withinPercentage(6));
    }

    private double lossAfter(int index, float[] direction, float step) {
        float[][] moved = Arrays.stream(weights).map(float[]::clone).toArray(float[][]::new);
        for (int at = 0; at < direction.length; at++) {
            moved[index][at] += step * direction[at];
        }
        return pass.loss(Filters.forward(moved), sample);
    }
}
