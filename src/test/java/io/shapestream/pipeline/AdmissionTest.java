package io.shapestream.pipeline;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class AdmissionTest {
    private final Admission admission = new Admission(4, 100, 2);

    @Test
    void aBacklogOnTheStreamLeavesRoomForRequests() {
        assertThat(admission.admitStreamFrame(1)).isTrue();
        assertThat(admission.admitStreamFrame(1)).isTrue();
        assertThat(admission.admitStreamFrame(1)).isFalse();
        assertThat(admission.admitRequest(1)).isTrue();
    }

    @Test
    void aFloodOfRequestsLeavesRoomForTheStream() {
        assertThat(admission.admitRequest(1)).isTrue();
        assertThat(admission.admitRequest(1)).isTrue();
        assertThat(admission.admitRequest(1)).isFalse();
        assertThat(admission.admitStreamFrame(1)).isTrue();
    }

    @Test
    void aFrameOverTheByteLimitRunsAloneAndIsNotStarved() {
        assertThat(admission.admitRequest(10)).isTrue();
        assertThat(admission.admitStreamFrame(500)).isFalse();
        assertThat(admission.admitRequest(10)).isFalse();

        admission.releaseRequest(10);

        assertThat(admission.admitStreamFrame(500)).isTrue();
        assertThat(admission.admitRequest(1)).isFalse();
        admission.releaseStreamFrame(500);
        assertThat(admission.bytes()).isZero();
    }
}
