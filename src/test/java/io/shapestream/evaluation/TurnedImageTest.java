package io.shapestream.evaluation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.shapestream.dataset.LabelledImage;
import io.shapestream.dataset.LabelledObject;
import io.shapestream.geometry.Box;
import io.shapestream.geometry.Polyline;
import io.shapestream.image.Picture;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntBinaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TurnedImageTest {
    @ParameterizedTest
    @ValueSource(doubles = {0, 0.5, Math.PI / 2, -2.4})
    void theBoxBoundsTheTurnedObjectWithoutThePartOutsideItsOldBox(double angle) {
        Box body = new Box(15, 10, 40, 12);
        Polyline withLeg = Polyline.of(15, 10, 55, 10, 55, 22, 30, 22, 30, 45, 26, 45, 26, 22, 15, 22, 15, 10);
        TurnedImage turn = new TurnedImage(100, 50, angle);

        Picture picture = turn.picture(grey((x, y) -> body.contains(x + 0.5, y + 0.5) ? 255 : 0));
        LabelledImage labels =
                turn.labels(Made.image(1, new LabelledObject("mug", body, List.of(withLeg), List.of(), false)));

        List<Polyline> bright = new ArrayList<>();
        for (int y = 0; y < labels.height(); y++) {
            for (int x = 0; x < labels.width(); x++) {
                if (picture.luma(x, y) > 128) {
                    bright.add(Polyline.of(x, y, x + 1, y + 1));
                }
            }
        }
        assertThat(picture.width()).isEqualTo(labels.width());
        assertThat(labels.objects().get(0).box().overlap(Polyline.bounds(bright)))
                .isGreaterThan(0.92);
    }

    @Test
    void theOldBorderLeavesNoEdge() {
        Picture picture = new TurnedImage(100, 50, 0.6).picture(grey((x, y) -> 100 + x));

        for (int y = 1; y < picture.height(); y++) {
            for (int x = 1; x < picture.width(); x++) {
                assertThat(picture.luma(x, y)).isCloseTo(picture.luma(x - 1, y - 1), within(3));
            }
        }
    }

    private static Picture grey(IntBinaryOperator level) {
        byte[] samples = new byte[100 * 50];
        for (int i = 0; i < samples.length; i++) {
            samples[i] = (byte) level.applyAsInt(i % 100, i / 100);
        }
        return new Picture(100, 50, 1, samples);
    }
}
