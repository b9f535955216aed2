package io.shapestream.evaluation;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class PoseAccuracyTest {
    @Test
    void aRigidPartIsPlacedFarBelowAPixel() throws Exception {
        PoseAccuracy.Errors errors = PoseAccuracy.measure(20, 5);
        assertThat(errors.degrees()).isLessThan(0.1);
        assertThat(errors.pixels()).isLessThan(0.1);
    }
}
