package io.shapestream.kafka;

import io.micrometer.core.instrument.MeterRegistry;
import io.shapestream.pipeline.FrameLookup;
import io.shapestream.pipeline.Mode;
import io.shapestream.pipeline.ModelCatalog;
import io.shapestream.pipeline.Monitor.Check;
import io.shapestream.pipeline.Pipeline;
import io.shapestream.pipeline.ResultFeed;
import io.vertx.core.Future;
import io.vertx.core.Vertx;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.apache.kafka.clients.consumer.ConsumerConfig;
import org.apache.kafka.clients.producer.ProducerConfig;
import org.apache.kafka.common.KafkaException;
import org.apache.kafka.common.TopicPartition;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * One node's side of Kafka. A supervising thread waits for the broker, creates missing topics, starts the readers, and
 * from then on keeps asking the broker how it is, since a consumer whose broker is gone only looks idle.
 */
public final class KafkaStream implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(KafkaStream.class);
    private static final Duration BROKER_PATIENCE = Duration.ofSeconds(5);
    private static final Duration CHECK_SPACING = Duration.ofSeconds(1);
    private static final int CHECKS_BETWEEN_TOPIC_CHECKS = 10;
    private static final Duration START_SPACING = Duration.ofMillis(50);
    private static final Duration CLOSE_PATIENCE = Duration.ofSeconds(20);

    /** Longer than any wait that a poll loop makes of its own accord. */
    private static final Duration LONGEST_TURN = Duration.ofMinutes(2);

    private final Vertx vertx;
    private final KafkaSettings settings;
    private final Condition broker = new Condition("kafka", "waiting for the broker");
    private final Condition results = new Condition("results", "not connected yet");
    private final Lag lag;
    private final ModelReader models;
    private final FeedReader feed;
    private final FrameSource source;
    private final FrameFetcher frames;
    private final WarmUp warmUp;
    private final List<PollingVerticle> deployed = new CopyOnWriteArrayList<>();
    private final Thread supervisor = new Thread(this::supervise, "shapestream-kafka");
    private volatile boolean closing;

    /** {@code local} holds the models that this node starts with; two that share a class are an illegal argument. */
    public KafkaStream(
            Vertx vertx,
            KafkaSettings settings,
            Mode mode,
            Pipeline pipeline,
            List<ModelCatalog.Entry> local,
            MeterRegistry meters)
            throws IOException {
        try { // a value of the wrong type fails here, not at every attempt to connect
            var unusedConsumer = new ConsumerConfig(settings.frameConsumerConfig(mode));
            var unusedProducer = new ProducerConfig(settings.producerConfig(Map.of()));
        } catch (KafkaException e) {
            throw KafkaErrors.toIo(settings, e);
        }
        this.vertx = vertx;
        this.settings = settings;
        this.lag = Lag.registered(meters);
        this.models =
                new ModelReader(settings, local, vertx.createSharedWorkerExecutor("shapestream-publish", 1), meters);
        this.feed = new FeedReader(settings, vertx.getOrCreateContext());
        this.source = new FrameSource(settings, mode, pipeline, models::detector, results, lag, meters);
        this.frames = new FrameFetcher(vertx, settings);
        this.warmUp = new WarmUp(settings, pipeline);
    }

    /** Throws for settings that can never work. A broker that is absent is waited for, in the background. */
    public void start() throws IOException {
        try {
            TopicAdmin.open(settings, BROKER_PATIENCE).close();
        } catch (TopicAdmin.UnknownBrokerException e) {
            broker.fault(String.valueOf(e.getMessage()));
        }
        supervisor.setDaemon(true);
        supervisor.start();
    }

    public ResultFeed feed() {
        return feed;
    }

    public FrameLookup frames() {
        return frames;
    }

    public ModelCatalog models() {
        return models;
    }

    public long lag() {
        return lag.frames();
    }

    public List<Check> readiness() {
        return List.of(
                broker.check(),
                models.condition.check(),
                feed.condition.check(),
                closing ? new Check("group", false, "shutting down") : source.condition.check(),
                results.check());
    }

    public Check liveness() {
        Duration stalled = deployed.stream()
                .map(PollingVerticle::stalledFor)
                .max(Comparator.naturalOrder())
                .orElse(Duration.ZERO);
        if (supervisor.getState() == Thread.State.TERMINATED && !closing) {
            return new Check("polling", false, "the thread that supervises Kafka has died");
        }
        boolean turning = stalled.compareTo(LONGEST_TURN) < 0;
        return new Check("polling", turning, turning ? "polling" : "no poll for " + stalled.toSeconds() + " s");
    }

    /** Finishes the frames in progress, commits them and leaves the group. It blocks, for a bounded time. */
    @Override
    public void close() {
        closing = true;
        supervisor.interrupt();
        try {
            supervisor.join(CLOSE_PATIENCE.toMillis());
            List<Future<?>> closed = new ArrayList<>(List.of(frames.close()));
            deployed.forEach(reader -> closed.add(reader.equals(source) ? source.drainAndClose() : reader.close()));
            Future.join(closed).otherwiseEmpty().await(CLOSE_PATIENCE.toSeconds(), TimeUnit.SECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        } catch (TimeoutException e) {
            LOG.warn("Kafka did not let go in time; frames that were not committed will be repeated");
        }
    }

    private void supervise() {
        while (!closing) {
            try (TopicAdmin admin = TopicAdmin.open(settings, BROKER_PATIENCE)) {
                for (long round = 0; !closing; round++) {
                    check(admin, round % CHECKS_BETWEEN_TOPIC_CHECKS == 0);
                    pause(startReaders(admin) ? CHECK_SPACING : START_SPACING);
                }
            } catch (IOException | KafkaException e) {
                if (!closing) {
                    broker.fault(
                            e instanceof IOException
                                    ? String.valueOf(e.getMessage())
                                    : KafkaErrors.describe(settings, e));
                    pause(CHECK_SPACING);
                }
            }
        }
    }

    private void check(TopicAdmin admin, boolean allTopics) throws IOException {
        Set<TopicPartition> owned = lag.partitions();
        if (allTopics || owned.isEmpty()) { // asking for the ends of no partition would not reach the broker
            admin.ensure(settings.topics().frames());
            source.topicIs(admin.identity(settings.topics().frames()));
        }
        if (allTopics) {
            admin.ensure(settings.topics().detections());
            admin.ensure(settings.topics().models());
        }
        lag.endsAt(admin.endOffsets(owned));
        broker.up("Kafka at " + settings.bootstrap() + " answers");
    }

    /** No frame is read before the published models are in force and the feed would show it. True once all run. */
    private boolean startReaders(TopicAdmin admin) throws IOException {
        deploy(models);
        deploy(feed);
        if (!deployed.contains(source)
                && source.knowsTopic()
                && models.caughtUp().isComplete()
                && feed.condition.check().up()) {
            source.condition.waiting("warming up, while other nodes do the work");
            warmUp.run(admin, models.detector());
            source.condition.waiting("joining group " + settings.group());
            if (!closing) {
                deploy(source);
            }
        }
        return deployed.contains(source);
    }

    private void deploy(PollingVerticle reader) throws IOException {
        if (!deployed.contains(reader)) {
            // An interrupt must not end this wait, or closing would miss a reader that was just starting.
            Throwable failure = vertx.deployVerticle(reader, reader.deployment())
                    .toCompletionStage()
                    .handle((id, thrown) -> thrown)
                    .toCompletableFuture()
                    .join();
            if (failure != null) {
                throw KafkaErrors.toIo(settings, failure);
            }
            deployed.add(reader);
        }
    }

    private static void pause(Duration time) {
        try {
            Thread.sleep(time.toMillis());
        } catch (InterruptedException closingNow) {
            LOG.debug("Supervision ends");
        }
    }
}
