package io.shapestream.image;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ResamplingTest {
    @Test
    void halvingAveragesBlocksAndDropsAnOddColumn() {
        Picture half = Resampling.halved(grey(5, 2, 0, 20, 200, 200, 9, 40, 60, 250, 250, 9));
        assertThat(half.samples()).isEqualTo(grey(2, 1, 30, 225).samples());
    }

    @Test
    void shrinkingAveragesByArea() {
        assertThat(Resampling.resized(grey(3, 1, 0, 90, 240), 2, 1).samples())
                .isEqualTo(grey(2, 1, 30, 190).samples());
    }

    @Test
    void growingInterpolatesBetweenPixelCentres() {
        assertThat(Resampling.resized(grey(1, 2, 0, 200), 1, 4).samples())
                .isEqualTo(grey(1, 4, 0, 50, 150, 200).samples());
    }

    @ParameterizedTest
    @CsvSource({"1,1", "18,11", "7,40", "100,3"})
    void aFlatColourStaysAsItIs(int width, int height) {
        assertThat(Resampling.resized(flat(36, 22), width, height).samples())
                .isEqualTo(flat(width, height).samples());
    }

    @Test
    void aCropRepeatsTheNearestPixelOutside() {
        Picture picture = grey(2, 2, 1, 2, 3, 4);
        assertThat(Resampling.cropped(picture, -1, 1, 4, 2).samples()).containsExactly(3, 3, 4, 4, 3, 3, 4, 4);
        assertThat(Resampling.cropped(picture, 5, -9, 2, 1).samples()).containsExactly(2, 2);
    }

    @Test
    void anEmptySizeIsRefused() {
        assertThatThrownBy(() -> Resampling.resized(flat(4, 4), 0, 3)).hasMessageContaining("0x3");
    }

    private static Picture flat(int width, int height) {
        byte[] samples = new byte[3 * width * height];
        for (int i = 0; i < samples.length; i++) {
            samples[i] = (byte) (255 - 100 * (i % 3));
        }
        return new Picture(width, height, 3, samples);
    }

    private static Picture grey(int width, int height, int... levels) {
        byte[] samples = new byte[levels.length];
        for (int i = 0; i < levels.length; i++) {
            samples[i] = (byte) levels[i];
        }
        return new Picture(width, height, 1, samples);
    }
}
