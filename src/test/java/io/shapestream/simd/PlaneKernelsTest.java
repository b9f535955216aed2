package io.shapestream.simd;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Random;
import java.util.function.BiConsumer;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PlaneKernelsTest {
    private static final int HEIGHT = 3;

    private final PlaneKernels plain = new PlaneKernels(new PlainPlaneLoops());
    private final PlaneKernels vector = new PlaneKernels(new VectorPlaneLoops());
    private final Random random = new Random(2);

    @ParameterizedTest
    @CsvSource({"1,3,1", "15,3,2", "16,1,1", "17,2,1", "37,3,1"})
    void convolutionsFollowTheDefinitionWithZerosAllRound(int width, int size, int dilation) {
        Planes in = noise(4, width, HEIGHT);
        Filter filter = new Filter(4, 8, size, dilation);
        int length = filter.taps() + 1;
        float[] weights = new float[8 * length];
        for (int i = 0; i < weights.length; i++) {
            weights[i] = random.nextFloat() - 0.5f;
        }
        filter.set(weights);
        Planes out = agreed(8, width, (kernels, to) -> kernels.convolve(in, filter, 0, to, 0));
        for (int i = 0; i < 8 * width * HEIGHT; i++) {
            int channel = i % 8;
            int x = i / 8 % width;
            int y = i / 8 / width;
            float sum = weights[channel * length + filter.taps()];
            for (int tap = 0; tap < filter.taps(); tap++) {
                int dx = (tap % size - (size - 1) / 2) * dilation;
                int dy = (tap / size % size - (size - 1) / 2) * dilation;
                sum += weights[channel * length + tap] * value(in, tap / size / size, x + dx, y + dy);
            }
            assertThat(value(out, channel, x, y)).isCloseTo(Math.max(0, sum), within(1e-4f));
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 7, 16, 33})
    void weightGradientsAgree(int width) {
        Planes in = noise(4, width, HEIGHT);
        Planes gradient = noise(8, width, HEIGHT);
        Filter filter = new Filter(4, 8, 3, 2);
        float[] expected = new float[8 * (filter.taps() + 1)];
        float[] actual = expected.clone();
        plain.correlate(in, filter, gradient, expected);
        vector.correlate(in, filter, gradient, actual);
        assertThat(expected[4]).isNotZero();
        assertThat(actual).containsExactly(expected, within(1e-4f));
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 7, 16, 33})
    void halvingSumsSquares(int width) {
        Planes in = noise(3, 2 * width, 2 * HEIGHT);
        Planes out = agreed(3, width, (kernels, to) -> kernels.halve(in, 0.5f, to, 0));
        float sum = value(in, 2, 0, 2) + value(in, 2, 1, 2) + value(in, 2, 0, 3) + value(in, 2, 1, 3);
        assertThat(value(out, 2, 0, 1)).isCloseTo(sum / 2, within(1e-6f));
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 14, 16, 34})
    void doublingRepeatsEachCoarseValue(int width) {
        Planes fine = noise(3, width, HEIGHT);
        Planes coarse = noise(3, width / 2, 2);
        Planes out = agreed(3, width, (kernels, to) -> kernels.addDoubled(fine, coarse, 2, -1, to, 0));
        float sum = value(fine, 1, width - 1, 2) + 2 * value(coarse, 1, width / 2 - 1, 1);
        assertThat(value(out, 1, width - 1, 2)).isCloseTo(Math.max(-1, sum), within(1e-6f));
    }

    /** Runs a step both ways, and compares the results bit for bit, margins included. */
    private Planes agreed(int channels, int width, BiConsumer<PlaneKernels, Planes> step) {
        Planes expected = new Planes(channels).resize(width, HEIGHT, HEIGHT);
        Planes actual = new Planes(channels).resize(width, HEIGHT, HEIGHT);
        step.accept(plain, expected);
        step.accept(vector, actual);
        assertThat(actual.values()).isEqualTo(expected.values());
        assertThat(actual.values()[actual.row(0) + width]).isZero();
        return actual;
    }

    private static float value(Planes planes, int channel, int x, int y) {
        boolean inside = x >= 0 && x < planes.width() && y >= 0 && y < planes.height();
        return inside ? planes.values()[planes.row(y) + channel * planes.channelStride() + x] : 0;
    }

    private Planes noise(int channels, int width, int height) {
        Planes planes = new Planes(channels).resize(width, height, height);
        for (int line = 0; line < channels * height; line++) {
            int at = planes.row(line / channels) + line % channels * planes.channelStride();
            for (int x = 0; x < width; x++) {
                planes.values()[at + x] = 2 * random.nextFloat() - 1;
            }
        }
        return planes;
    }
}
