package io.shapestream.load;

import io.shapestream.detection.FrameResult;
import io.shapestream.detection.FrameResult.Status;
import io.shapestream.detection.ResultJson;
import io.shapestream.kafka.KafkaSettings;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import org.apache.kafka.clients.consumer.CloseOptions;
import org.apache.kafka.clients.consumer.Consumer;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.serialization.ByteArrayDeserializer;

/**
 * Reads the detections topic and counts frames by their number, which the sender put in the frame-id header. It fetches
 * in lazy batches so as to leave the cores to the product, and takes times from the records.
 */
public final class Tally implements AutoCloseable {
    /**
     * A frame's first result.
     *
     * @param millis when its node sent it
     */
    public record Arrival(int frame, String camera, String node, Status status, long millis) {}

    private final Consumer<byte[], byte[]> consumer;
    private final Thread reader = new Thread(this::read, "tally");
    private final BitSet seen = new BitSet();
    private final List<Arrival> arrivals = new ArrayList<>();
    private final Map<String, Integer> newestOfCamera = new HashMap<>();
    private int repeats;
    private int outOfOrder;
    private volatile boolean closed;

    Tally(KafkaSettings stream) {
        consumer = new KafkaConsumer<>(
                Map.of(
                        "bootstrap.servers",
                        stream.bootstrap(),
                        "auto.offset.reset",
                        "earliest",
                        "allow.auto.create.topics",
                        false,
                        "fetch.min.bytes",
                        1 << 20,
                        "fetch.max.wait.ms",
                        250),
                new ByteArrayDeserializer(),
                new ByteArrayDeserializer());
        consumer.assign(IntStream.range(0, stream.partitions())
                .mapToObj(partition -> new TopicPartition(stream.topics().detections(), partition))
                .toList());
        reader.setDaemon(true);
        reader.start();
    }

    /** The distinct frames that have a result. */
    public synchronized int received() {
        return arrivals.size();
    }

    public synchronized int repeats() {
        return repeats;
    }

    /** First results that came after a later frame of the same camera. */
    public synchronized int outOfOrder() {
        return outOfOrder;
    }

    public synchronized List<Arrival> arrivals() {
        return List.copyOf(arrivals);
    }

    public synchronized long count(Status status) {
        return arrivals.stream().filter(arrival -> arrival.status == status).count();
    }

    @Override
    public void close() {
        closed = true;
    }

    private void read() {
        while (!closed) {
            consumer.poll(Duration.ofMillis(500)).forEach(this::enter);
        }
        consumer.close(CloseOptions.timeout(Duration.ZERO));
    }

    private synchronized void enter(ConsumerRecord<byte[], byte[]> record) {
        FrameResult result;
        try {
            result = ResultJson.read(record.value());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        int frame = Integer.parseInt(Objects.requireNonNull(result.origin().frameId()));
        String camera = Objects.requireNonNull(result.camera());
        if (seen.get(frame)) {
            repeats++;
            return;
        }
        seen.set(frame);
        arrivals.add(new Arrival(frame, camera, result.node(), result.status(), record.timestamp()));
        if (newestOfCamera.merge(camera, frame, Math::max) != frame) {
            outOfOrder++;
        }
    }
}
