package io.shapestream.geometry;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Comparator;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class GeometryTest {
    private final Random random = new Random(1);

    @Test
    void composedPosesMapAsOneAfterTheOtherAndAnInverseUndoes() {
        for (int i = 0; i < 100; i++) {
            Pose first = anyPose();
            Pose second = anyPose();
            double x = first.mapX(3, -7);
            double y = first.mapY(3, -7);
            assertThat(first.then(second).mapX(3, -7)).isCloseTo(second.mapX(x, y), within(1e-9));
            assertThat(first.then(second).mapY(3, -7)).isCloseTo(second.mapY(x, y), within(1e-9));
            assertThat(first.inverse().mapX(x, y)).isCloseTo(3, within(1e-9));
            assertThat(first.inverse().mapY(x, y)).isCloseTo(-7, within(1e-9));
        }
    }

    @Test
    void fastAnglesKeepTheirStatedError() {
        for (float angle = -3.14f; angle < 3.14f; angle += 0.001f) {
            float cos = (float) Math.cos(angle);
            float sin = (float) Math.sin(angle);
            assertThat(Angles.sin(angle)).isCloseTo(sin, within(1e-4f));
            assertThat(Angles.cos(angle)).isCloseTo(cos, within(1e-4f));
            assertThat(Angles.of(5 * cos, 5 * sin)).isCloseTo(angle, within(2e-4f));
            assertThat(Angles.wrap(angle + 3 * Angles.TURN)).isCloseTo(angle, within(1e-4f));
        }
    }

    @Test
    void longBoxesSideBySideDoNotOverlapHoweverTheyAreTurned() {
        OrientedBox bar = new OrientedBox(0, 0, 200, 20, Math.PI / 4);
        assertThat(bar.overlap(bar.adjusted(0, 1.1, 1, 1))).isZero();
        assertThat(bar.overlap(bar.adjusted(0.5, 0, 1, 1))).isCloseTo(1 / 3.0, within(0.02));
    }

    @Test
    void rankingAgreesWithAStableSort() {
        float[] scores = new float[500];
        for (int i = 0; i < scores.length; i++) {
            scores[i] = random.nextInt(-40, 40) + 0.5f;
        }
        int[] sorted = IntStream.range(0, 450)
                .boxed()
                .sorted(Comparator.comparingDouble(i -> -scores[i]))
                .limit(60)
                .mapToInt(Integer::intValue)
                .toArray();
        assertThat(Ranking.best(scores, 450, 60)).isEqualTo(sorted);
        assertThat(Ranking.best(scores, 0, 60)).isEmpty();
    }

    @Test
    void resamplingSpacesPointsEvenlyAlongTheCurve() {
        assertThat(Polyline.of(0, 0, 4, 0, 4, 0, 4, 2).resampled(4)).isEqualTo(Polyline.of(0, 0, 2, 0, 4, 0, 4, 2));
    }

    private Pose anyPose() {
        return new Pose(
                random.nextDouble(100),
                random.nextDouble(100),
                random.nextDouble(0.2, 5),
                random.nextDouble(-4, 4),
                random.nextBoolean());
    }
}
