package io.shapestream.pipeline;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import io.micrometer.core.instrument.simple.SimpleMeterRegistry;
import io.shapestream.detection.Detector;
import io.shapestream.detection.FrameResult;
import io.shapestream.detection.FrameResult.Origin;
import io.shapestream.detection.FrameResult.Status;
import io.shapestream.detection.SearchOptions;
import io.shapestream.image.ImageException;
import io.shapestream.load.Images;
import io.shapestream.model.BuiltInModels;
import io.vertx.core.Future;
import io.vertx.core.Vertx;
import io.vertx.junit5.VertxExtension;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

@ExtendWith(VertxExtension.class)
@Timeout(120)
class PipelineTest {
    private static final byte[] BLANK = Images.BLANK.get(0);
    private static final SearchOptions OPTIONS = SearchOptions.DEFAULTS;

    private final Detector detector = Detector.of(List.of(BuiltInModels.load("swan")));
    private final List<Pipeline> started = new ArrayList<>();

    PipelineTest() throws IOException {}

    @AfterEach
    void closePipelines() {
        started.forEach(Pipeline::close);
    }

    @ParameterizedTest
    @EnumSource
    void aStageThatThrowsFailsItsFrameAlone(Stage faulty, Vertx vertx) {
        Pipeline pipeline = start(vertx, settings(1, 1, Duration.ofMinutes(1)), (stage, frame) -> {
            if (stage == faulty && frame.id().equals("bad")) {
                throw new StackOverflowError("on purpose");
            }
        });

        assertThat(offer(pipeline, "bad").error()).contains("on purpose");
        assertThat(offer(pipeline, "good").status()).isEqualTo(Status.OK);
    }

    @Test
    void aStageThatHangsFailsItsFrameAndLosesItsThreadUntilTheNodeIsNoLongerLive(Vertx vertx) {
        Semaphore release = new Semaphore(0);
        Pipeline pipeline = start(vertx, settings(1, 1, Duration.ofMillis(200)), (stage, frame) -> {
            if (stage == Stage.CONTOURS && frame.id().equals("hangs")) {
                release.acquireUninterruptibly();
            }
        });

        assertThat(offer(pipeline, "hangs").error()).contains("contours stage overran its deadline of 200 ms");
        assertThat(offer(pipeline, "hangs").status()).isEqualTo(Status.FAILED);
        assertThat(pipeline.liveness().up()).isFalse();

        release.release(2);
        // A cold JVM can overrun so short a deadline by itself.
        await().forever()
                .until(() -> offer(pipeline, "good").status() == Status.OK
                        && pipeline.liveness().up());
    }

    @Test
    void requestsPastTheLimitAreRefusedUntilThereIsRoom(Vertx vertx) {
        CountDownLatch gate = new CountDownLatch(1);
        Pipeline pipeline = start(vertx, settings(1, 1, Duration.ofMinutes(1)), (stage, frame) -> gate.await());
        Future<FrameResult> first = pipeline.detect(BLANK, detector, OPTIONS);

        assertThat(pipeline.explain(BLANK, detector, OPTIONS).cause()).isInstanceOf(PipelineFullException.class);

        gate.countDown();
        assertThat(first.await().status()).isEqualTo(Status.OK);
        assertThatThrownBy(() -> pipeline.detect(new byte[3], detector, OPTIONS).await())
                .isInstanceOf(ImageException.class);
        assertThat(pipeline.explain(BLANK, detector, OPTIONS).await().result().status())
                .isEqualTo(Status.OK);
    }

    @Test
    void aStageWorksOnNoMoreFramesThanItHasInstances(Vertx vertx) {
        CountDownLatch allInContours = new CountDownLatch(3);
        CountDownLatch allPastEncoding = new CountDownLatch(3);
        AtomicInteger inside = new AtomicInteger();
        AtomicInteger most = new AtomicInteger();
        var settings =
                new PipelineSettings(3, Map.of(Stage.EVIDENCE, 1), 32, 1 << 30, Duration.ofMinutes(1), Duration.ZERO);
        Pipeline pipeline = start(vertx, settings, (stage, frame) -> {
            if (stage == Stage.CONTOURS) {
                allInContours.countDown();
                allInContours.await();
            } else if (stage == Stage.ENCODING) {
                allPastEncoding.countDown();
            } else if (stage == Stage.EVIDENCE) {
                most.accumulateAndGet(inside.incrementAndGet(), Math::max);
                allPastEncoding.await();
                inside.decrementAndGet();
            }
        });

        Future.all(
                        pipeline.detect(BLANK, detector, OPTIONS),
                        pipeline.detect(BLANK, detector, OPTIONS),
                        pipeline.detect(BLANK, detector, OPTIONS))
                .await();

        assertThat(most).hasValue(1);
    }

    private static PipelineSettings settings(int threads, int maxFrames, Duration deadline) {
        return new PipelineSettings(threads, Map.of(), maxFrames, 1 << 30, deadline, Duration.ZERO);
    }

    private Pipeline start(Vertx vertx, PipelineSettings settings, StageListener listener) {
        CameraOptions cameras = new CameraOptions(OPTIONS, Map.of());
        Pipeline pipeline = new Pipeline(vertx, settings, Mode.LOSSLESS, cameras, listener, new SimpleMeterRegistry());
        started.add(pipeline);
        pipeline.start().await();
        return pipeline;
    }

    private FrameResult offer(Pipeline pipeline, String id) {
        return requireNonNull(pipeline.offer(Origin.of(id), BLANK, detector), "no room")
                .await();
    }
}
