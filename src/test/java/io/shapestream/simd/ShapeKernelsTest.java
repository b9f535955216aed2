package io.shapestream.simd;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.Random;
import java.util.function.Function;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ShapeKernelsTest {
    private static final int CHANNELS = ShapeKernels.CHANNELS;
    private final Random random = new Random(2);

    @ParameterizedTest
    @ValueSource(ints = {1, 7, 16})
    void vectorAndPlainDistanceTransformsAgree(int points) {
        float[][] in = {numbers(32), numbers(32), numbers(points), numbers(points)};
        assertAgree(kernels -> {
            float[] out = new float[35];
            kernels.nearest(in[0], in[1], in[2], in[3], 0.5f, out, 3);
            return out;
        });
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 7, 13, 100})
    void vectorAndPlainPoolingAgreeAtEveryTurn(int count) {
        float[] grid = numbers(5 * 4 * CHANNELS + ShapeKernels.PADDING);
        int[] offsets = random.ints(count, 0, 14).map(cell -> cell * CHANNELS).toArray();
        float[] fx = numbers(count);
        float[] fy = numbers(count);
        for (int shift = 0; shift < CHANNELS; shift++) {
            int turn = shift;
            assertAgree(kernels -> {
                float[] doubled = new float[2 * CHANNELS * count + ShapeKernels.PADDING];
                float[] roots = new float[CHANNELS * count + ShapeKernels.PADDING];
                kernels.sample(grid, 5 * CHANNELS, offsets, fx, fy, count, doubled);
                kernels.turnedRoots(doubled, count, turn, 0.3f, 0.7f, roots, 0);
                return Arrays.copyOf(roots, CHANNELS * count);
            });
        }
    }

    private static void assertAgree(Function<ShapeKernels, float[]> run) {
        assertThat(run.apply(VectorShapeKernels.create()))
                .containsExactly(run.apply(new PlainShapeKernels()), within(1e-5f));
    }

    private float[] numbers(int count) {
        float[] numbers = new float[count];
        for (int i = 0; i < count; i++) {
            numbers[i] = random.nextFloat();
        }
        return numbers;
    }
}
