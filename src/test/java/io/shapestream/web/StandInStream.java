package io.shapestream.web;

import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.simple.SimpleMeterRegistry;
import io.shapestream.detection.Detection;
import io.shapestream.detection.Detector;
import io.shapestream.detection.Findings;
import io.shapestream.detection.FrameResult;
import io.shapestream.detection.ResultJson;
import io.shapestream.detection.SearchOptions;
import io.shapestream.detection.StageTimes;
import io.shapestream.pipeline.FrameLookup;
import io.shapestream.pipeline.ImageIntake;
import io.shapestream.pipeline.ModelCatalog;
import io.shapestream.pipeline.Monitor;
import io.shapestream.pipeline.ResultFeed;
import io.shapestream.pipeline.StreamAccess;
import io.vertx.core.Future;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The far side of the server, under a test's control: it emits the results and gives the outcomes that it is told to. */
final class StandInStream implements ImageIntake, ResultFeed, FrameLookup, ModelCatalog, Monitor {

    final List<Consumer<ResultFeed.Entry>> listeners = new CopyOnWriteArrayList<>();
    final BlockingQueue<SearchOptions> searches = new LinkedBlockingQueue<>();
    final Map<String, Future<byte[]>> frames = new ConcurrentHashMap<>();
    final AtomicInteger fetches = new AtomicInteger();
    volatile Future<FrameResult> outcome = Future.succeededFuture(result("1", "dock"));
    volatile boolean ready = true;
    private final MeterRegistry meters = new SimpleMeterRegistry();

    static FrameResult result(String id, String camera, Detection... detections) {
        Findings findings = new Findings(640, 480, List.of(detections), false, "0", new StageTimes(1, 1, 1, 1));
        return FrameResult.ok(new FrameResult.Origin(id, camera, null, Instant.EPOCH), "node", findings);
    }

    StreamAccess access() {
        return new StreamAccess(this, this, this, this, this);
    }

    void emit(FrameResult result) {
        ResultFeed.Entry entry = new ResultFeed.Entry(result, ResultJson.toText(result));
        listeners.forEach(listener -> listener.accept(entry));
    }

    int viewers() {
        return (int) meters.get("shapestream.feed.viewers").gauge().value();
    }

    @Override
    public Runnable subscribe(Consumer<ResultFeed.Entry> listener) {
        listeners.add(listener);
        return () -> listeners.remove(listener);
    }

    @Override
    public SearchOptions searchOptions(@Nullable String camera) {
        return SearchOptions.DEFAULTS.withMirror(camera != null);
    }

    @Override
    public Future<FrameResult> detect(byte[] image, Detector detector, SearchOptions options) {
        searches.add(options);
        return outcome;
    }

    @Override
    public Future<Explained> explain(byte[] image, Detector detector, SearchOptions options) {
        throw new UnsupportedOperationException();
    }

    @Override
    public Future<byte[]> fetch(String resultId) {
        fetches.incrementAndGet();
        return frames.getOrDefault(resultId, Future.failedFuture(new NoSuchElementException("no such frame")));
    }

    @Override
    public List<ModelCatalog.Entry> list() {
        return List.of();
    }

    @Override
    public Detector detector() {
        return Detector.of(List.of());
    }

    @Override
    public Future<ModelCatalog.Entry> publish(String name, byte[] modelFile) {
        throw new UnsupportedOperationException();
    }

    @Override
    public Future<Void> remove(String name) {
        throw new UnsupportedOperationException();
    }

    @Override
    public List<Check> liveness() {
        return List.of(new Check("stages", true, "running"));
    }

    @Override
    public List<Check> readiness() {
        return List.of(new Check("group", ready, "joining"));
    }

    @Override
    public Overview overview() {
        return new Overview("node", "live", "127.0.0.1:9092", "frames", 0);
    }

    @Override
    public MeterRegistry meters() {
        return meters;
    }

    @Override
    public String metricsText() {
        return "up 1\n";
    }
}
