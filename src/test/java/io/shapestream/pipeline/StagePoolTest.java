package io.shapestream.pipeline;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.micrometer.core.instrument.simple.SimpleMeterRegistry;
import io.shapestream.detection.FrameResult.Origin;
import io.vertx.core.Promise;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeoutException;
import org.junit.jupiter.api.Test;

class StagePoolTest {
    private static final Duration DEADLINE = Duration.ofMillis(20);

    @Test
    void timeInWhichNothingRanDoesNotCountTowardsTheDeadline() throws InterruptedException {
        var settings = new PipelineSettings(1, Map.of(), 1, 1, DEADLINE, Duration.ZERO);
        CountDownLatch started = new CountDownLatch(1);
        Promise<Boolean> outcome = Promise.promise();
        try (StagePool pool =
                new StagePool(settings, (stage, frame) -> started.countDown(), new SimpleMeterRegistry())) {
            pool.submit(Stage.CONTOURS, Origin.of("hangs"), StagePoolTest::hang, outcome);
            started.await();
            await().during(DEADLINE.multipliedBy(2))
                    .until(() -> !outcome.future().isComplete());

            pool.expireOverruns();
            assertThat(outcome.future().isComplete()).isFalse();

            for (long waited = 0; waited < DEADLINE.toMillis(); waited += pool.checkSpacingMillis()) {
                pool.expireOverruns();
            }
            assertThat(outcome.future().cause()).isInstanceOf(TimeoutException.class);
        }
    }

    private static boolean hang() throws InterruptedException {
        new CountDownLatch(1).await();
        return true;
    }
}
