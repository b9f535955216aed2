package io.shapestream.kafka;

import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import io.shapestream.pipeline.Ledger;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import org.apache.kafka.common.TopicPartition;

/**
 * The frames in this node's partitions that have no result yet. The consumer learns nothing of a partition while it is
 * paused, which is when lag matters, so the ends come from asking the broker. Thread-safe.
 */
final class Lag {
    private record Progress(long done, long read) {}

    private volatile Map<TopicPartition, Progress> progress = Map.of();
    private volatile Map<TopicPartition, Long> ends = Map.of();

    static Lag registered(MeterRegistry meters) {
        Lag lag = new Lag();
        Gauge.builder("shapestream.lag.frames", lag, Lag::frames)
                .description("Frames in this node's partitions that have no result yet")
                .register(meters);
        Gauge.builder("shapestream.partitions", lag, self -> self.progress.size())
                .description("Partitions of the frames topic that this node reads")
                .register(meters);
        return lag;
    }

    void update(Map<TopicPartition, Ledger> ledgers) {
        Map<TopicPartition, Progress> now = new HashMap<>();
        ledgers.forEach(
                (partition, ledger) -> now.put(partition, new Progress(ledger.committable(), ledger.position())));
        progress = now;
    }

    void endsAt(Map<TopicPartition, Long> offsets) {
        ends = offsets;
    }

    Set<TopicPartition> partitions() {
        return progress.keySet();
    }

    long frames() {
        long total = 0;
        for (Map.Entry<TopicPartition, Progress> owned : progress.entrySet()) {
            Progress at = owned.getValue();
            if (at.done != Ledger.UNKNOWN) {
                total += Math.max(0, Math.max(at.read, ends.getOrDefault(owned.getKey(), 0L)) - at.done);
            }
        }
        return total;
    }
}
