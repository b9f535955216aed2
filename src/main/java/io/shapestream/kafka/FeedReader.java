package io.shapestream.kafka;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.shapestream.detection.ResultJson;
import io.shapestream.pipeline.ResultFeed;
import io.vertx.core.Context;
import io.vertx.core.Future;
import io.vertx.kafka.client.consumer.KafkaReadStream;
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

/** Reads the whole detections topic from its end, in no group, so that every node's feed shows every camera. */
final class FeedReader extends PollingVerticle implements ResultFeed {
    private static final Logger LOG = LoggerFactory.getLogger(FeedReader.class);
    private static final Duration PATIENCE = Duration.ofSeconds(5);
    private static final Duration POLL = Duration.ofMillis(500);
    private static final int MOST_RECORDS = 2000;

    /** With nobody watching, results are fetched in large, rare batches and dropped, which costs next to nothing. */
    private static final long UNWATCHED_REST_MILLIS = 200;

    private final Context delivery;
    private final List<Consumer<Entry>> listeners = new CopyOnWriteArrayList<>();
    private volatile long watchedSince;
    private int partitions;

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
        return () -> listeners.remove(listener);
    }

    @Override
    Future<?> connect(KafkaReadStream<byte[], byte[]> client) {
        return client.assign(Set.of(new TopicPartition(settings.topics().detections(), 0)));
    }

    /** The first partitions are read from their end; one that is added later, from its start. */
    @Override
    Duration beforePoll() {
        List<TopicPartition> all = consumer().partitionsFor(settings.topics().detections(), PATIENCE).stream()
                .map(partition -> new TopicPartition(partition.topic(), partition.partition()))
                .toList();
        if (all.size() > partitions) {
            consumer().assign(all);
            if (partitions == 0) {
                consumer().endOffsets(all, PATIENCE).forEach(consumer()::seek);
            }
            partitions = all.size();
        }
        if (partitions > 0) {
            condition.up("reading " + settings.topics().detections());
        }
        return POLL;
    }

    @Override
    Future<?> received(ConsumerRecords<byte[], byte[]> records) {
        if (listeners.isEmpty()) {
            return records.isEmpty() || records.count() == MOST_RECORDS
                    ? Future.succeededFuture()
                    : Future.future(rested -> vertx.setTimer(UNWATCHED_REST_MILLIS, timer -> rested.complete()));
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

    /** Another node's clock may be behind ours, so timestamps count only just after the last rest. */
    private boolean piledUpUnwatched(ConsumerRecord<?, ?> record) {
        long since = watchedSince;
        return record.timestamp() < since && System.currentTimeMillis() - since < 3 * UNWATCHED_REST_MILLIS;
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
