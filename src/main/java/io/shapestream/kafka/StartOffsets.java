package io.shapestream.kafka;

import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import java.time.Duration;
import java.util.Collection;
import java.util.Map;
import java.util.Set;
import org.apache.kafka.clients.consumer.Consumer;
import org.apache.kafka.clients.consumer.InvalidOffsetException;
import org.apache.kafka.clients.consumer.OffsetOutOfRangeException;
import org.apache.kafka.common.TopicPartition;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Chooses where to read a partition that has no usable offset. Kafka's own reset would jump silently over frames that
 * retention removed, so it is turned off and done here.
 */
final class StartOffsets {
    private static final Logger LOG = LoggerFactory.getLogger(StartOffsets.class);
    private static final Duration PATIENCE = Duration.ofSeconds(5);

    private final boolean newGroupsStartAtEnd;
    private final Counter expired;

    StartOffsets(KafkaSettings settings, MeterRegistry meters) {
        this.newGroupsStartAtEnd = "latest".equals(settings.consumerSetting("auto.offset.reset"));
        this.expired = Counter.builder("shapestream.frames.expired")
                .description("Frames that retention removed before they were read")
                .register(meters);
    }

    /** Seeks the partitions that the failure names, and returns their new positions. */
    Map<TopicPartition, Long> reset(Consumer<?, ?> consumer, InvalidOffsetException failure) {
        Set<TopicPartition> partitions = failure.partitions();
        Map<TopicPartition, Long> wanted =
                failure instanceof OffsetOutOfRangeException range ? range.offsetOutOfRangePartitions() : Map.of();
        Map<TopicPartition, Long> starts = wanted.isEmpty() && newGroupsStartAtEnd
                ? consumer.endOffsets(partitions, PATIENCE)
                : consumer.beginningOffsets(partitions, PATIENCE);
        starts.forEach((partition, start) -> {
            consumer.seek(partition, start);
            Long from = wanted.get(partition);
            if (from != null) {
                report(partition, from, start);
            }
        });
        return starts;
    }

    /** Call it before newly assigned partitions are read. Those last committed for an earlier topic start over. */
    static void rewindOutdated(Consumer<?, ?> consumer, Collection<TopicPartition> partitions, TopicIdentity topic) {
        consumer.committed(Set.copyOf(partitions), PATIENCE).forEach((partition, commit) -> {
            if (commit != null && topic.isOfAnotherTopic(commit)) {
                consumer.seekToBeginning(Set.of(partition));
            }
        });
    }

    private void report(TopicPartition partition, long wanted, long start) {
        if (wanted < start) {
            expired.increment((double) (start - wanted));
            LOG.warn(
                    "Retention removed {} frames of {} (offsets {} to {}) before they were read; add nodes, or raise"
                            + " the topic's retention",
                    start - wanted,
                    partition,
                    wanted,
                    start - 1);
        } else {
            LOG.warn("{} ends before offset {}, as if made anew; reading it from offset {}", partition, wanted, start);
        }
    }
}
