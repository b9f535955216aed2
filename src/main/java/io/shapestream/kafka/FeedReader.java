package io.shapestream.kafka;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.shapestream.detection.ResultJson;
import io.shapestream.pipeline.ResultFeed;
import io.vertx.core.Context;
import io.vertx.core.Future;
import io.vertx.core.Promise;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.ConsumerRecords;
import org.apache.kafka.common.TopicPartition;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Reads the whole detections topic from its end, in no group, so that every node's feed shows every camera. With nobody
 * watching it only keeps up with the end, or each added node would cost the brokers another copy of every result.
 */
final class FeedReader extends PollingVerticle implements ResultFeed {
    private static final Logger LOG = LoggerFactory.getLogger(FeedReader.class);
    private static final Duration PATIENCE = Duration.ofSeconds(5);
    private static final Duration POLL = Duration.ofMillis(500);
    private static final int MOST_RECORDS = 2000;
    private static final long UNWATCHED_REST_MILLIS = 1000;

    private final Context delivery;
    private final List<Consumer<Entry>> listeners = new CopyOnWriteArrayList<>();
    private volatile long watchedSince;
    private Promise<Void> rest = Promise.promise();
    private int partitions;

    // The topic's ends when this reader learned that somebody watches, and the watchedSince that they belong to.
    private Map<TopicPartition, Long> ends = Map.of();
    private long endsSince;

    /** Listeners are called on {@code delivery}. */
    FeedReader(KafkaSettings settings, Context delivery) {
        super(
                settings,
                settings.readerConfig(
                        Map.of("fetch.max.bytes", 8 << 20, "fetch.max.wait.ms", 250),
                        Map.of("auto.offset.reset", "earliest", "max.poll.records", MOST_RECORDS)),
                new Condition("feed", "finding the end of " + settings.topics().detections()));
        this.delivery = delivery;
    }

    @Override
    public synchronized Runnable subscribe(Consumer<Entry> listener) {
        if (listeners.isEmpty()) {
            watchedSince = System.currentTimeMillis();
        }
        listeners.add(listener);
        rest.tryComplete();
        return () -> listeners.remove(listener);
    }

    @Override
    Future<?> connect() {
        return client().assign(Set.of(new TopicPartition(settings.topics().detections(), 0)));
    }

    /** The first partitions are read from their end; one that is added later, from its start. */
    @Override
    Duration beforePoll() {
        List<TopicPartition> all = partitionsOf(consumer(), settings.topics().detections(), PATIENCE);
        if (all.size() > partitions) {
            consumer().assign(all);
            if (partitions == 0) {
                consumer().endOffsets(all, PATIENCE).forEach(consumer()::seek);
            }
            partitions = all.size();
        }
        long since = watchedSince;
        if (listeners.isEmpty() || since != endsSince) {
            ends = consumer().endOffsets(all, PATIENCE);
            endsSince = since;
            if (listeners.isEmpty()) { // still, now that the ends are known
                ends.forEach(consumer()::seek);
            }
        }
        if (partitions > 0) {
            condition.up("reading " + settings.topics().detections());
        }
        return POLL;
    }

    @Override
    Future<?> received(ConsumerRecords<byte[], byte[]> records) {
        if (listeners.isEmpty()) {
            return restUntilWatched();
        }
        List<Entry> entries = new ArrayList<>(records.count());
        for (ConsumerRecord<byte[], byte[]> record : records) {
            if (record.value() != null && !piledUpUnwatched(record)) {
                try {
                    entries.add(new Entry(ResultJson.read(record.value()), new String(record.value(), UTF_8)));
                } catch (IOException e) {
                    LOG.debug("The feed leaves out offset {} of partition {}", record.offset(), record.partition(), e);
                }
            }
        }
        return entries.isEmpty() ? Future.succeededFuture() : deliver(entries);
    }

    private synchronized Future<?> restUntilWatched() {
        Promise<Void> over = Promise.promise();
        rest = over;
        vertx.setTimer(listeners.isEmpty() ? UNWATCHED_REST_MILLIS : 1, timer -> over.tryComplete());
        return over.future();
    }

    /** Another node's clock may be behind ours, so timestamps count only among the results of the last rest. */
    private boolean piledUpUnwatched(ConsumerRecord<?, ?> record) {
        long since = watchedSince;
        TopicPartition partition = new TopicPartition(record.topic(), record.partition());
        return record.timestamp() < since && (since != endsSince || record.offset() < ends.getOrDefault(partition, 0L));
    }

    /** The next poll waits for this, so results never pile up ahead of the listeners. */
    private Future<?> deliver(List<Entry> entries) {
        return Future.future(delivered -> delivery.runOnContext(now -> {
            try {
                for (Entry entry : entries) {
                    listeners.forEach(listener -> listener.accept(entry));
                }
            } finally {
                delivered.complete();
            }
        }));
    }
}
