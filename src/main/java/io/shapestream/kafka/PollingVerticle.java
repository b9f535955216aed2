package io.shapestream.kafka;

import io.vertx.core.DeploymentOptions;
import io.vertx.core.Future;
import io.vertx.core.ThreadingModel;
import io.vertx.core.VerticleBase;
import io.vertx.kafka.client.consumer.KafkaReadStream;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.apache.kafka.clients.consumer.CloseOptions;
import org.apache.kafka.clients.consumer.Consumer;
import org.apache.kafka.clients.consumer.ConsumerRecords;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.common.TopicPartition;

/**
 * Drives a Vert.x Kafka consumer one poll at a time. The client's own stream mode stops polling when paused, which
 * gets the member evicted, and buffers records across seeks and rebalances.
 *
 * <p>It is a worker verticle with a thread of its own. The client's thread is idle between polls, so {@link
 * #beforePoll}, {@link #received} and {@link #recover} may call the native consumer, blocking calls too.
 */
abstract class PollingVerticle extends VerticleBase {
    private static final long RETRY_MILLIS = 500;

    final KafkaSettings settings;
    final Condition condition;

    private final Map<String, Object> config;
    private volatile long lastTurn = System.nanoTime();
    private volatile boolean running;

    @SuppressWarnings("NullAway.Init") // made in start(), since it binds to the context that makes it
    private KafkaReadStream<byte[], byte[]> stream;

    PollingVerticle(KafkaSettings settings, Map<String, Object> config, Condition condition) {
        this.settings = settings;
        this.config = config;
        this.condition = condition;
    }

    /** Subscribes or assigns, through {@link #client}, which starts its thread only then. */
    abstract Future<?> connect();

    /** Returns how long the poll may wait. */
    abstract Duration beforePoll();

    /** The next poll follows when the returned future completes. */
    abstract Future<?> received(ConsumerRecords<byte[], byte[]> records);

    /** Returns true if the failure is dealt with, and is no fault. */
    boolean recover(Throwable failure) {
        return false;
    }

    final KafkaReadStream<byte[], byte[]> client() {
        return stream;
    }

    final Consumer<byte[], byte[]> consumer() {
        return stream.unwrap();
    }

    static List<TopicPartition> partitionsOf(Consumer<?, ?> consumer, String topic, Duration patience) {
        return consumer.partitionsFor(topic, patience).stream()
                .map(partition -> new TopicPartition(topic, partition.partition()))
                .toList();
    }

    final DeploymentOptions deployment() {
        return new DeploymentOptions()
                .setThreadingModel(ThreadingModel.WORKER)
                .setWorkerPoolName("shapestream-" + condition.check().name())
                .setWorkerPoolSize(1);
    }

    /** How long the loop has been in its present turn; zero when it does not run. */
    final Duration stalledFor() {
        return running ? Duration.ofNanos(System.nanoTime() - lastTurn) : Duration.ZERO;
    }

    @Override
    public Future<?> start() {
        stream = KafkaReadStream.create(vertx, new PromptConsumer(config));
        return connect().onSuccess(connected -> {
            running = true;
            poll();
        });
    }

    /** Closing runs the rebalance listener on the client's thread, while this context still takes tasks. */
    final Future<?> close() {
        return Future.future(closed -> context.runOnContext(now -> {
            running = false;
            stream.close().onComplete(outcome -> closed.complete());
        }));
    }

    private void poll() {
        if (!running) {
            return;
        }
        lastTurn = System.nanoTime();
        Future.succeededFuture()
                .compose(ignored -> stream.poll(beforePoll()))
                .compose(records -> running ? received(records).mapEmpty() : Future.succeededFuture())
                .recover(failure ->
                        !running || recover(failure) ? Future.succeededFuture() : Future.failedFuture(failure))
                .onComplete(done -> context.runOnContext(now -> poll()), this::retryLater);
    }

    private void retryLater(Throwable failure) {
        condition.fault(KafkaErrors.describe(settings, failure));
        context.runOnContext(now -> vertx.setTimer(RETRY_MILLIS, timer -> poll()));
    }

    /**
     * The Vert.x client closes with Kafka's default of 30 s, all of which an absent broker would use up. A consumer in
     * no group has nothing to say before it goes, and would only wait for its last fetch.
     */
    private static final class PromptConsumer extends KafkaConsumer<byte[], byte[]> {
        private final Duration patience;

        PromptConsumer(Map<String, Object> config) {
            super(config);
            patience = config.containsKey("group.id") ? Duration.ofSeconds(2) : Duration.ZERO;
        }

        @Override
        public void close() {
            close(CloseOptions.timeout(patience));
        }
    }
}
