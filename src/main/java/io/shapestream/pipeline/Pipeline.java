package io.shapestream.pipeline;

import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import io.shapestream.detection.Detector;
import io.shapestream.detection.Explanation;
import io.shapestream.detection.Findings;
import io.shapestream.detection.FrameResult;
import io.shapestream.detection.FrameResult.Origin;
import io.shapestream.detection.SearchOptions;
import io.shapestream.image.ImageDecoder;
import io.shapestream.image.ImageException;
import io.shapestream.pipeline.StageEvent.FrameArrived;
import io.shapestream.pipeline.StageEvent.Job;
import io.vertx.core.Deployable;
import io.vertx.core.DeploymentOptions;
import io.vertx.core.Future;
import io.vertx.core.Promise;
import io.vertx.core.Vertx;
import java.io.IOException;
import java.time.Duration;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The four verticles behind the admission limit. One Vert.x instance holds one pipeline. Thread-safe. */
public final class Pipeline implements ImageIntake, AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(Pipeline.class);

    /** About what the picture and the stages' planes take while a frame is in progress. */
    private static final int BYTES_PER_PIXEL = 24;

    private final Vertx vertx;
    private final PipelineSettings settings;
    private final CameraOptions cameras;
    private final String node = FrameResult.localNode();
    private final AtomicLong requests = new AtomicLong();
    private final Admission admission;
    private final StagePool pool;
    private final StageBus bus;
    private final Counter refused;

    public Pipeline(
            Vertx vertx,
            PipelineSettings settings,
            Mode mode,
            CameraOptions cameras,
            StageListener listener,
            MeterRegistry meters) {
        this.vertx = vertx;
        this.settings = settings;
        this.cameras = cameras;
        // Spare frames keep a thread busy while an event crosses the bus. In live mode they would only grow old.
        int spare = mode == Mode.LIVE ? 0 : (settings.threads() + 1) / 2;
        this.admission = new Admission(settings.maxFrames(), settings.maxBytes(), settings.threads() + spare);
        this.pool = new StagePool(settings, listener, meters);
        this.bus = new StageBus(vertx.eventBus());
        this.refused = Counter.builder("shapestream.requests.refused")
                .description("Single images refused at the admission limit")
                .register(meters);
        Gauge.builder("shapestream.admitted.frames", admission, Admission::frames)
                .description("Frames in progress")
                .register(meters);
        Gauge.builder("shapestream.admitted.bytes", admission, Admission::bytes)
                .description("Memory reckoned for the frames in progress")
                .register(meters);
    }

    /** Deploys the verticles. Submit nothing until the future succeeds. */
    public Future<?> start() {
        watchDeadlines();
        return Future.all(
                deploy(Stage.CONTOURS, () -> new ContourVerticle(pool, bus)),
                deploy(Stage.ENCODING, () -> new EncodingVerticle(pool, bus)),
                deploy(Stage.EVIDENCE, () -> new EvidenceVerticle(pool, bus)),
                deploy(Stage.VERIFICATION, () -> new SpmVerticle(pool)));
    }

    /** The name that this process puts in its results. */
    public String node() {
        return node;
    }

    public int threads() {
        return settings.threads();
    }

    public Duration warmUp() {
        return settings.warmUp();
    }

    /**
     * Takes a frame of the stream, or returns null if there is no room yet. The future never fails: whatever goes wrong
     * becomes a failed result. It completes on any thread.
     */
    public @Nullable Future<FrameResult> offer(Origin origin, byte[] image, Detector detector) {
        if (!admission.hasStreamPlace()) {
            return null;
        }
        long weight = weigh(image);
        if (!admission.admitStreamFrame(weight)) {
            return null;
        }
        return run(origin, image, detector, cameras.of(origin.camera()))
                .andThen(outcome -> admission.releaseStreamFrame(weight))
                .otherwise(failure -> FrameResult.failed(origin, node, describe(origin, failure)));
    }

    @Override
    public SearchOptions searchOptions(@Nullable String camera) {
        return cameras.of(camera);
    }

    @Override
    public Future<FrameResult> detect(byte[] image, Detector detector, SearchOptions options) {
        return request(image, origin -> run(origin, image, detector, options));
    }

    @Override
    public Future<Explained> explain(byte[] image, Detector detector, SearchOptions options) {
        return request(image, origin -> {
            Promise<Explanation> outcome = Promise.promise();
            pool.submit(Stage.CONTOURS, origin, () -> detector.explain(ImageDecoder.decode(image), options), outcome);
            return outcome.future().map(why -> new Explained(FrameResult.ok(origin, node, why.findings()), why));
        });
    }

    /** Down once threads that overran and never came back take as many cores as the working ones. */
    public Monitor.Check liveness() {
        int stuck = pool.stuckThreads();
        return new Monitor.Check(
                "stages", stuck < Math.max(2, settings.threads()), stuck + " threads are stuck past their deadline");
    }

    @Override
    public void close() {
        pool.close();
    }

    /** A periodic timer would make up for the checks that it missed while the process stood still. */
    private void watchDeadlines() {
        vertx.setTimer(pool.checkSpacingMillis(), timer -> {
            watchDeadlines();
            pool.expireOverruns();
        });
    }

    private <T> Future<T> request(byte[] image, Function<Origin, Future<T>> work) {
        long weight = weigh(image);
        if (!admission.admitRequest(weight)) {
            refused.increment();
            return Future.failedFuture(new PipelineFullException());
        }
        return work.apply(Origin.of("http-" + node + "-" + requests.incrementAndGet()))
                .andThen(outcome -> admission.releaseRequest(weight));
    }

    private Future<FrameResult> run(Origin origin, byte[] image, Detector detector, SearchOptions options) {
        Promise<Findings> outcome = Promise.promise();
        bus.send(new FrameArrived(new Job(origin, detector, outcome), image, options));
        return outcome.future().map(findings -> FrameResult.ok(origin, node, findings));
    }

    private Future<String> deploy(Stage stage, Supplier<Deployable> verticle) {
        return vertx.deployVerticle(verticle, new DeploymentOptions().setInstances(settings.instancesOf(stage)));
    }

    /** A small file can hold a huge picture, so the header's size counts too. */
    private static long weigh(byte[] image) {
        try {
            return image.length + BYTES_PER_PIXEL * ImageDecoder.size(image).pixels();
        } catch (ImageException | RuntimeException unreadable) {
            return image.length; // decoding will fail it, with the reason
        }
    }

    private static String describe(Origin origin, Throwable failure) {
        if (failure instanceof IOException) {
            LOG.debug("Frame {} failed: {}", origin.id(), failure.getMessage());
            return String.valueOf(failure.getMessage());
        }
        if (failure instanceof TimeoutException) {
            LOG.warn("Frame {} failed: {}", origin.id(), failure.getMessage());
            return String.valueOf(failure.getMessage());
        }
        LOG.error("Frame {} failed", origin.id(), failure);
        return failure instanceof OutOfMemoryError
                ? "not enough memory for this frame; scale it down, or raise -Xmx"
                : "internal error: " + failure;
    }
}
