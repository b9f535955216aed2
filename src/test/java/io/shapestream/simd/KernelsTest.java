package io.shapestream.simd;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Random;
import org.junit.jupiter.api.Test;

class KernelsTest {
    private static final int[] LENGTHS = {0, 1, 3, 4, 7, 8, 15, 16, 17, 31, 32, 33, 48, 67};

    private final Kernels plain = new PlainKernels();
    private final Kernels vector = new VectorKernels();
    private final Random random = new Random(1);

    @Test
    void theVectorApiIsChosenWhenItsModuleIsPresent() {
        assertThat(Kernels.vectorised()).isTrue();
        assertThat(Kernels.get().description()).startsWith("Vector API");
    }

    @Test
    void multiplyGivesTheMatrixProduct() {
        float[] product = {9, 9};
        plain.multiply(new float[] {1, 2}, 0, new float[] {3, 4, 5, 6}, 0, product, 0, 1, 2, 2);
        assertThat(product).containsExactly(13, 16);
    }

    @Test
    void dotProductsAgree() {
        for (int n : LENGTHS) {
            float[] a = noise(n + 3);
            float[] b = noise(n + 5);
            assertThat(vector.dot(a, 3, b, 5, n)).isCloseTo(plain.dot(a, 3, b, 5, n), within(1e-4f));
        }
    }

    @Test
    void scaledSumsAgreeAndLeaveTheirNeighboursAlone() {
        for (int n : LENGTHS) {
            float[] from = noise(n + 1);
            float[] expected = noise(n + 6);
            float[] actual = expected.clone();
            plain.addScaled(expected, 2, from, 1, -0.7f, n);
            vector.addScaled(actual, 2, from, 1, -0.7f, n);
            assertThat(actual).containsExactly(expected, within(1e-5f));
        }
    }

    @Test
    void matrixProductsAgreeAndLeaveTheirNeighboursAlone() {
        for (int rows : new int[] {0, 1, 2, 3, 4, 5, 9}) {
            for (int inner : new int[] {0, 1, 13}) {
                for (int columns : LENGTHS) {
                    float[] a = noise(rows * inner + 1);
                    float[] b = noise(inner * columns + 2);
                    float[] expected = noise(rows * columns + 7);
                    float[] actual = expected.clone();
                    plain.multiply(a, 1, b, 2, expected, 3, rows, inner, columns);
                    vector.multiply(a, 1, b, 2, actual, 3, rows, inner, columns);
                    assertThat(actual).containsExactly(expected, within(1e-4f));
                }
            }
        }
    }

    private float[] noise(int n) {
        float[] values = new float[n];
        for (int i = 0; i < n; i++) {
            values[i] = 2 * random.nextFloat() - 1;
        }
        return values;
    }
}
