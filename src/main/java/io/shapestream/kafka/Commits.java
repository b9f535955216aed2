package io.shapestream.kafka;

import io.shapestream.pipeline.Ledger;
import java.time.Duration;
import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import org.apache.kafka.clients.consumer.Consumer;
import org.apache.kafka.clients.consumer.OffsetAndMetadata;
import org.apache.kafka.common.KafkaException;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.errors.WakeupException;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Commits the ledgers' offsets, often and without waiting: what is acknowledged but not committed when a node dies is
 * repeated. Only the thread that holds the consumer may call it.
 */
final class Commits {
    private static final Logger LOG = LoggerFactory.getLogger(Commits.class);
    private static final long SPACING_NANOS = TimeUnit.MILLISECONDS.toNanos(100);
    private static final Duration FINAL_PATIENCE = Duration.ofSeconds(3);

    private final Map<TopicPartition, Long> committed = new HashMap<>();
    private final TopicIdentity topic;
    private boolean inFlight;
    private long lastStart = System.nanoTime() - SPACING_NANOS;

    Commits(TopicIdentity topic) {
        this.topic = topic;
    }

    /** Starts a commit if one is due. Returns false once everything is committed. */
    boolean advance(Consumer<?, ?> consumer, Map<TopicPartition, Ledger> ledgers) {
        Map<TopicPartition, OffsetAndMetadata> moved = offsets(ledgers);
        moved.entrySet()
                .removeIf(entry -> entry.getValue().offset() == committed.getOrDefault(entry.getKey(), Ledger.UNKNOWN));
        if (!moved.isEmpty() && !inFlight && System.nanoTime() - lastStart >= SPACING_NANOS) {
            inFlight = true;
            lastStart = System.nanoTime();
            try {
                consumer.commitAsync(moved, (offsets, failure) -> finished(moved, failure == null));
            } catch (KafkaException e) {
                inFlight = false;
                throw e;
            }
        }
        return !moved.isEmpty();
    }

    /** The last commit for partitions that are leaving, which their next owner waits for. */
    void finish(Consumer<?, ?> consumer, Map<TopicPartition, OffsetAndMetadata> offsets) {
        try {
            try {
                consumer.commitSync(offsets, FINAL_PATIENCE);
            } catch (WakeupException closing) { // the Vert.x client wakes the consumer as it closes it
                consumer.commitSync(offsets, FINAL_PATIENCE);
            }
        } catch (KafkaException e) {
            LOG.warn(
                    "Could not commit {}, so a few frames may be repeated: {}",
                    offsets.keySet(),
                    e.getClass().getSimpleName());
        }
    }

    TopicIdentity topic() {
        return topic;
    }

    void forget(Collection<TopicPartition> partitions) {
        partitions.forEach(committed::remove);
    }

    Map<TopicPartition, OffsetAndMetadata> offsets(Map<TopicPartition, Ledger> ledgers) {
        Map<TopicPartition, OffsetAndMetadata> offsets = new HashMap<>();
        ledgers.forEach((partition, ledger) -> {
            if (ledger.committable() != Ledger.UNKNOWN) {
                offsets.put(partition, topic.commitAt(ledger.committable()));
            }
        });
        return offsets;
    }

    /** A failed commit needs no retry of its own: its offsets are still ahead at the next call. */
    private void finished(Map<TopicPartition, OffsetAndMetadata> offsets, boolean succeeded) {
        inFlight = false;
        if (succeeded) {
            offsets.forEach((partition, offset) -> committed.put(partition, offset.offset()));
        }
    }
}
