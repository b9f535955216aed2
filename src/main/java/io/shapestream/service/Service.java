package io.shapestream.service;

import io.micrometer.prometheusmetrics.PrometheusMeterRegistry;
import io.shapestream.kafka.BrokerSettings;
import io.shapestream.kafka.EmbeddedBroker;
import io.shapestream.kafka.KafkaSettings;
import io.shapestream.kafka.KafkaStream;
import io.shapestream.pipeline.ModelCatalog;
import io.shapestream.pipeline.Monitor;
import io.shapestream.pipeline.Pipeline;
import io.shapestream.pipeline.StageListener;
import io.shapestream.pipeline.StreamAccess;
import io.shapestream.simd.Kernels;
import io.shapestream.web.WebServer;
import io.vertx.core.Future;
import io.vertx.core.Vertx;
import io.vertx.core.VertxOptions;
import io.vertx.core.file.FileSystemOptions;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** One running node: the pipeline, its side of Kafka, the web server and, unless there is another, a broker. */
public final class Service implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(Service.class);
    private static final Duration START_PATIENCE = Duration.ofMinutes(2);
    private static final Duration STOP_PATIENCE = Duration.ofSeconds(5);
    private static final long READY_CHECK_MILLIS = 20;

    /** What has been started, the latest first, which is the order to stop in. */
    private final Deque<AutoCloseable> parts;

    private final StreamAccess stream;
    private final int httpPort;

    private Service(Deque<AutoCloseable> parts, StreamAccess stream, int httpPort) {
        this.parts = parts;
        this.stream = stream;
        this.httpPort = httpPort;
    }

    /** Starts a node and returns once it is ready. If that takes minutes, it fails with the reason. */
    public static Service start(Settings settings) throws IOException, InterruptedException {
        Service service = launch(settings, StageListener.NONE);
        boolean ready = false;
        try {
            ready = service.awaitReady(START_PATIENCE);
            if (!ready) {
                throw new IOException("the service did not become ready: " + service.unready());
            }
            return service;
        } finally {
            if (!ready) {
                service.close();
            }
        }
    }

    /** Starts a node and returns once its probes answer. It goes on by itself to wait for Kafka, however long. */
    public static Service launch(Settings settings, StageListener listener) throws IOException, InterruptedException {
        Deque<AutoCloseable> parts = new ArrayDeque<>();
        try {
            return assemble(settings, listener, parts);
        } catch (IOException | InterruptedException | RuntimeException e) {
            stop(parts);
            throw e;
        }
    }

    /** False if the time ran out first. */
    public boolean awaitReady(Duration patience) throws InterruptedException {
        long deadline = System.nanoTime() + patience.toNanos();
        while (!unready().isEmpty()) {
            if (System.nanoTime() - deadline >= 0) {
                return false;
            }
            Thread.sleep(READY_CHECK_MILLIS);
        }
        return true;
    }

    public int httpPort() {
        return httpPort;
    }

    /** HOST:PORT of the brokers in use. */
    public String kafkaAddress() {
        return stream.monitor().overview().kafka();
    }

    public StreamAccess stream() {
        return stream;
    }

    /** Finishes and commits the frames in progress, then stops everything. A second call only waits for the first. */
    @Override
    public synchronized void close() {
        stop(parts);
    }

    private List<String> unready() {
        return stream.monitor().readiness().stream()
                .filter(check -> !check.up())
                .map(Monitor.Check::detail)
                .toList();
    }

    private static Service assemble(Settings settings, StageListener listener, Deque<AutoCloseable> parts)
            throws IOException, InterruptedException {
        List<ModelCatalog.Entry> models = ModelNames.open(settings.models());
        KafkaSettings kafkaSettings = settings.kafka();
        BrokerSettings brokerSettings = settings.broker();
        if (brokerSettings != null) {
            EmbeddedBroker broker = EmbeddedBroker.start(brokerSettings);
            parts.push(broker);
            kafkaSettings = kafkaSettings.withBootstrap(broker.address());
            LOG.info("Kafka listens on {}, with its data in {}", broker.address(), brokerSettings.dataDir());
        }

        Vertx vertx = Vertx.vertx(vertxOptions());
        parts.push(() -> await(vertx.close(), STOP_PATIENCE));
        PrometheusMeterRegistry meters = NodeMonitor.newRegistry();
        parts.push(meters::close);
        Pipeline pipeline =
                new Pipeline(vertx, settings.pipeline(), settings.mode(), settings.search(), listener, meters);
        parts.push(pipeline);
        await(pipeline.start(), START_PATIENCE);

        KafkaStream kafka = new KafkaStream(vertx, kafkaSettings, settings.mode(), pipeline, models, meters);
        Monitor monitor = new NodeMonitor(settings.mode(), kafkaSettings, pipeline, kafka, meters);
        StreamAccess stream = new StreamAccess(pipeline, kafka.feed(), kafka.frames(), kafka.models(), monitor);
        WebServer web = await(WebServer.start(vertx, settings.http(), stream), START_PATIENCE);
        parts.push(() -> await(web.close(), STOP_PATIENCE));
        parts.push(kafka);
        kafka.start();
        LOG.info(
                "Node {} runs in {} mode on {} threads, with {}",
                pipeline.node(),
                settings.mode().label(),
                pipeline.threads(),
                Kernels.get().description());
        return new Service(parts, stream, web.port());
    }

    private static VertxOptions vertxOptions() {
        // The cores belong to the stages; event loops only pass events and bytes along.
        int eventLoops = Math.max(2, Runtime.getRuntime().availableProcessors() / 4);
        return new VertxOptions()
                .setEventLoopPoolSize(eventLoops)
                .setWorkerPoolSize(4)
                // The producer waits on a worker for as long as the broker is away.
                .setMaxWorkerExecuteTime(Long.MAX_VALUE)
                .setFileSystemOptions(new FileSystemOptions().setClassPathResolvingEnabled(false));
    }

    private static <T> T await(Future<T> future, Duration patience) throws IOException, InterruptedException {
        try {
            return future.toCompletionStage().toCompletableFuture().get(patience.toMillis(), TimeUnit.MILLISECONDS);
        } catch (ExecutionException e) {
            if (e.getCause() instanceof IOException explained) {
                throw explained;
            }
            throw new IllegalStateException(e);
        } catch (TimeoutException e) {
            throw new IOException("a part of the service gave no answer in " + patience.toSeconds() + " s", e);
        }
    }

    /** A pending interrupt, which is often why the node stops, is held back so that it does not cut the drain short. */
    private static void stop(Deque<AutoCloseable> parts) {
        boolean interrupted = Thread.interrupted();
        while (!parts.isEmpty()) {
            try {
                parts.pop().close();
            } catch (Exception e) {
                LOG.warn("A part of the service did not stop cleanly", e);
            }
        }
        if (interrupted) {
            Thread.currentThread().interrupt();
        }
    }
}
