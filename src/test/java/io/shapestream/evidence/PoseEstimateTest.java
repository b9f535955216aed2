package io.shapestream.evidence;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.shapestream.geometry.Pose;
import org.junit.jupiter.api.Test;

class PoseEstimateTest {
    private static final Pose TRUE = new Pose(300, 200, 150, 0.6);
    private final PoseEstimate estimate = new PoseEstimate();

    @Test
    void partsFarApartCorrectAPoorSeedAndMakeThePoseSurer() {
        see(0.4f, 0.3f);
        estimate.addTurn(100, 60, 2);
        estimate.solve(4);
        float unsure = estimate.variance(-0.4f, -0.3f);
        assertThat(estimate.scale).isCloseTo(116.6f, within(0.1f));

        see(-0.4f, 0.2f);
        see(0.1f, -0.5f);
        estimate.solve(4);

        assertThat(estimate.scale).isCloseTo(150, within(1.5f));
        assertThat(estimate.angle).isCloseTo(0.6f, within(0.01f));
        assertThat(estimate.x).isCloseTo(300, within(0.5f));
        assertThat(estimate.variance(-0.4f, -0.3f)).isLessThan(unsure / 20);
    }

    @Test
    void theAngleStaysInTheRangeSearched() {
        see(0.4f, 0.3f);
        see(-0.4f, -0.3f);
        estimate.solve(0.2f);
        assertThat(estimate.angle).isEqualTo(0.2f);
    }

    private void see(float u, float v) {
        estimate.addPoint(u, v, (float) TRUE.mapX(u, v), (float) TRUE.mapY(u, v), 100);
    }
}
