package io.shapestream.simd;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RidgeScanTest {
    @Test
    void findsTheCrestOfARidgeAndNotItsFlanks() {
        float[] row = {0, 0.2f, 0.7f, 0.9f, 0.4f, 0.1f, 0};
        float[] plane = new float[3 * row.length];
        for (int i = 0; i < plane.length; i++) {
            plane[i] = row[i % row.length];
        }
        plane[row.length + 4] += 0.01f;
        int[] found = new int[row.length];
        int count = RidgeScan.crests(plane, row.length, 1, 0.05f, found);
        assertThat(Arrays.copyOf(found, count)).containsExactly(row.length + 3);
    }

    @ParameterizedTest
    @ValueSource(ints = {34, 35, 65, 66, 67, 131})
    void theVectorScanFindsWhatThePlainOneDoes(int width) {
        Random random = new Random(width);
        float[] plane = new float[3 * width];
        for (int i = 0; i < plane.length; i++) {
            plane[i] = random.nextInt(8) / 8f;
        }
        int[] plain = new int[width];
        int[] vector = new int[width];
        int count = RidgeScan.plain(plane, width, width + 1, 2 * width - 1, 0.25f, plain);
        assertThat(VectorRidgeScan.crests(plane, width, width + 1, 2 * width - 1, 0.25f, vector))
                .isPositive()
                .isEqualTo(count);
        assertThat(vector).isEqualTo(plain);
    }
}
