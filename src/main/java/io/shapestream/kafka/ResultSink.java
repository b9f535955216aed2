package io.shapestream.kafka;

import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.Timer;
import io.shapestream.detection.Findings;
import io.shapestream.detection.FrameResult;
import io.shapestream.detection.FrameResult.Origin;
import io.shapestream.detection.FrameResult.Status;
import io.shapestream.detection.ResultJson;
import io.shapestream.pipeline.Timers;
import io.vertx.core.Future;
import io.vertx.core.Vertx;
import io.vertx.kafka.client.producer.KafkaWriteStream;
import java.time.Duration;
import java.time.Instant;
import java.util.Arrays;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.PriorityQueue;
import java.util.Queue;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.errors.RecordBatchTooLargeException;
import org.apache.kafka.common.errors.RecordTooLargeException;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Writes results to the detections topic, in order, and tries until the broker has each one. A result that the topic
 * refuses as too large is cut down until it fits. Call it from one Vert.x context.
 *
 * <p>Results wait here until they are flushed, so that a node that is behind can send many in one request.
 *
 * <p>A client may not be allowed to read the topic's limit. So a result larger than any that was accepted travels
 * alone: if it is refused, no later result has overtaken it.
 */
final class ResultSink {
    private static final Logger LOG = LoggerFactory.getLogger(ResultSink.class);
    private static final long RETRY_MILLIS = 500;
    private static final long LONGEST_GATHERING_MILLIS = 200;

    /** Well under the frames that a partition may have unacknowledged, so gathering never holds up the computing. */
    private static final int MOST_GATHERED = 24;

    private static final int SHORTENED_NAME = 200;
    private static final Duration LONGEST_SILENCE = Duration.ofSeconds(5);
    private static final String WORKING = "results are being written";

    private final Vertx vertx;
    private final KafkaSettings settings;
    private final Condition condition;
    private final KafkaWriteStream<byte[], byte[]> producer;
    private final Map<Status, Counter> frames = new EnumMap<>(Status.class);
    private final Counter shortened;
    private final Timer age;
    private final Queue<Outgoing> queue = new PriorityQueue<>(Comparator.comparingLong(result -> result.sequence));

    /** When each unanswered result was given to the producer, by its sequence, the oldest first. */
    private final Map<Long, Long> inFlight = new LinkedHashMap<>();

    private long sequence;
    private long flushedUpTo;
    private int largestAccepted;
    private long gathering;
    private int holds;
    private boolean closed;

    ResultSink(Vertx vertx, KafkaSettings settings, Condition condition, MeterRegistry meters) {
        this.vertx = vertx;
        this.settings = settings;
        this.condition = condition;
        // The producer's own retries keep the order and write nothing twice, so it is never told to give up.
        this.producer = KafkaWriteStream.create(
                vertx,
                settings.producerConfig(
                        Map.of("delivery.timeout.ms", Integer.MAX_VALUE, "max.block.ms", Integer.MAX_VALUE)));
        producer.exceptionHandler(reportedByEachSend -> {});
        for (Status status : Status.values()) {
            frames.put(
                    status,
                    Counter.builder("shapestream.frames")
                            .description("Frames whose result the broker has acknowledged")
                            .tag("status", status.label())
                            .register(meters));
        }
        this.shortened = Counter.builder("shapestream.results.shortened")
                .description("Results cut down to fit the detections topic")
                .register(meters);
        this.age = Timers.histogram("shapestream.result.age", "From a frame's timestamp to its acknowledged ok result")
                .register(meters);
        condition.up(WORKING);
    }

    /** The key is the frame's own, byte for byte. The result leaves with the next flush, and soon without one. */
    void add(byte @Nullable [] key, FrameResult result, Runnable acknowledged) {
        if (sequence == flushedUpTo) {
            gathering = vertx.setTimer(LONGEST_GATHERING_MILLIS, timer -> flush());
        }
        queue.add(new Outgoing(sequence++, key, result, acknowledged));
        if (sequence - flushedUpTo >= MOST_GATHERED) {
            flush();
        }
    }

    void flush() {
        if (sequence > flushedUpTo) {
            vertx.cancelTimer(gathering);
            flushedUpTo = sequence;
            drain();
        }
    }

    /**
     * Call it every so often. The producer retries without a word while a partition has no leader or too few replicas,
     * so only the silence shows that results are not being written.
     */
    void checkProgress() {
        if (isStalled()) {
            condition.fault("the broker has left a result unacknowledged for " + LONGEST_SILENCE.toSeconds()
                    + " s; if it is up, check the leaders, replicas and min.insync.replicas of topic "
                    + settings.topics().detections());
        }
    }

    /** Whatever is still unacknowledged was not committed either, so it will be computed again. */
    Future<Void> close() {
        closed = true;
        // The Vert.x client closes in turn with its sends, and with no broker a send waits until it is closed.
        producer.unwrap().close(Duration.ZERO);
        return producer.close(1);
    }

    private boolean isStalled() {
        return !inFlight.isEmpty()
                && System.nanoTime() - inFlight.values().iterator().next() > LONGEST_SILENCE.toNanos();
    }

    private void drain() {
        while (holds == 0 && !closed && !queue.isEmpty() && queue.element().sequence < flushedUpTo) {
            Outgoing next = queue.remove();
            boolean alone = next.size() > largestAccepted;
            holds += alone ? 1 : 0;
            inFlight.put(next.sequence, System.nanoTime());
            producer.send(new ProducerRecord<>(settings.topics().detections(), null, next.millis, next.key, next.json))
                    .onComplete(outcome -> {
                        inFlight.remove(next.sequence);
                        holds -= alone ? 1 : 0;
                        if (outcome.succeeded()) {
                            accepted(next);
                        } else if (!closed) {
                            refused(next, outcome.cause());
                        }
                        drain();
                    });
        }
    }

    private void accepted(Outgoing sent) {
        largestAccepted = Math.max(largestAccepted, sent.size());
        if (!isStalled()) {
            condition.up(WORKING);
        }
        Objects.requireNonNull(frames.get(sent.result.status())).increment();
        if (sent.result.status() == Status.OK) {
            age.record(Duration.between(sent.result.origin().timestamp(), Instant.now()));
        }
        sent.acknowledged.run();
    }

    private void refused(Outgoing sent, Throwable failure) {
        queue.add(sent);
        sent.millis = System.currentTimeMillis(); // a topic can refuse a record for its age
        largestAccepted = 0;
        if (failure instanceof RecordTooLargeException || failure instanceof RecordBatchTooLargeException) {
            int size = sent.size();
            if (!sent.cut) {
                shortened.increment();
                LOG.warn(
                        "The result of {} takes {} bytes, more than topic {} accepts, so it is cut down; raise the"
                                + " topic's max.message.bytes",
                        sent.result.id(),
                        size,
                        settings.topics().detections());
            }
            sent.cutDown();
            if (sent.size() < size) {
                return;
            }
        }
        condition.fault(KafkaErrors.describe(settings, failure));
        holds++;
        vertx.setTimer(RETRY_MILLIS, timer -> {
            holds--;
            drain();
        });
    }

    private static final class Outgoing {
        final long sequence;
        final Runnable acknowledged;
        long millis = System.currentTimeMillis();
        byte @Nullable [] key;
        FrameResult result;
        byte[] json;
        boolean cut;

        Outgoing(long sequence, byte @Nullable [] key, FrameResult result, Runnable acknowledged) {
            this.sequence = sequence;
            this.key = key;
            this.result = result;
            this.json = ResultJson.toBytes(result);
            this.acknowledged = acknowledged;
        }

        int size() {
            return json.length + (key == null ? 0 : key.length);
        }

        /** Drops the weakest third of the detections; with one or none left, the frame fails. */
        void cutDown() {
            Findings all = result.findings();
            Origin origin = result.origin();
            if (all != null && all.detections().size() > 1) {
                var best = all.detections().subList(0, all.detections().size() * 2 / 3);
                Findings fewer = new Findings(all.width(), all.height(), best, true, all.model(), all.times());
                result = FrameResult.ok(origin, result.node(), fewer);
            } else {
                result = FrameResult.failed(
                        new Origin(
                                origin.id(), shorten(origin.camera()), shorten(origin.frameId()), origin.timestamp()),
                        result.node(),
                        "the result is larger than the detections topic's max.message.bytes");
                key = key == null ? null : Arrays.copyOf(key, Math.min(key.length, SHORTENED_NAME));
            }
            json = ResultJson.toBytes(result);
            cut = true;
        }

        private static @Nullable String shorten(@Nullable String name) {
            return name == null ? null : name.substring(0, Math.min(name.length(), SHORTENED_NAME));
        }
    }
}
