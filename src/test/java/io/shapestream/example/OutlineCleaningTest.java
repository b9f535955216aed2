package io.shapestream.example;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.shapestream.geometry.Polyline;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class OutlineCleaningTest {
    @ParameterizedTest
    @ValueSource(floats = {0, 1})
    void theSlitToAHoleIsDroppedAndBothLoopsAreClosed(float width) {
        float back = 60 + width;
        Polyline ring = Polyline.of(
                10, 10, 110, 10, 110, 60, 80, 60, 80, 40, 40, 40, 40, 80, 80, 80, 80, back, 110, back, 110, 110, 10,
                110, 10, 10);
        List<Polyline> cleaned = OutlineCleaning.clean(List.of(ring), 200, 200);
        assertThat(cleaned).hasSize(2).allMatch(Polyline::closed);
        double[] lengths =
                cleaned.stream().mapToDouble(Polyline::length).sorted().toArray();
        assertThat(lengths).containsExactly(new double[] {160, 400}, within(3.0));
    }

    @Test
    void aRunAlongTheImagesBorderIsDropped() {
        Polyline cut = Polyline.of(40, 20, 99, 20, 99, 70, 40, 70, 40, 20);
        assertThat(OutlineCleaning.clean(List.of(cut), 100, 100))
                .singleElement()
                .satisfies(line -> {
                    assertThat(line.closed()).isFalse();
                    assertThat(line.length()).isCloseTo(168, within(3.0));
                });
    }

    @Test
    void sharpTipsAndTightCropsAreLeftAlone() {
        List<Polyline> outlines =
                List.of(Polyline.of(10, 10, 90, 14, 10, 18, 10, 10), Polyline.of(0, 0, 100, 0, 100, 100, 0, 100, 0, 0));
        assertThat(OutlineCleaning.clean(outlines, 100, 100)).isEqualTo(outlines);
    }
}
