package io.shapestream.kafka;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.shapestream.detection.FrameResult.Origin;
import java.time.Instant;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.header.Header;
import org.jspecify.annotations.Nullable;

/** How a frame lies in a Kafka record, and the id that names the record. */
final class FrameRecords {
    private static final String FRAME_ID = "frame-id";
    private static final Pattern ID = Pattern.compile("(.+)-(\\d{1,9})-(\\d{1,18})");

    /** Where a record lies. */
    record Position(String topic, int partition, long offset) {}

    private FrameRecords() {}

    static ProducerRecord<byte[], byte[]> of(
            String topic,
            @Nullable Integer partition,
            @Nullable String camera,
            @Nullable String frameId,
            byte[] image) {
        ProducerRecord<byte[], byte[]> record =
                new ProducerRecord<>(topic, partition, camera == null ? null : camera.getBytes(UTF_8), image);
        if (frameId != null) {
            record.headers().add(FRAME_ID, frameId.getBytes(UTF_8));
        }
        return record;
    }

    static Origin origin(ConsumerRecord<byte[], byte[]> record) {
        return new Origin(
                record.topic() + "-" + record.partition() + "-" + record.offset(),
                text(record.key()),
                header(record, FRAME_ID),
                record.timestamp() < 0 ? Instant.now() : Instant.ofEpochMilli(record.timestamp()));
    }

    /** A record with no value is an empty image, which fails like any other that cannot be read. */
    static byte[] image(ConsumerRecord<byte[], byte[]> record) {
        return record.value() == null ? new byte[0] : record.value();
    }

    /** Null if the text is not a frame's id. */
    static @Nullable Position position(String id) {
        Matcher parts = ID.matcher(id);
        return parts.matches()
                ? new Position(parts.group(1), Integer.parseInt(parts.group(2)), Long.parseLong(parts.group(3)))
                : null;
    }

    static @Nullable String header(ConsumerRecord<?, ?> record, String name) {
        Header header = record.headers().lastHeader(name);
        return header == null ? null : text(header.value());
    }

    static @Nullable String text(byte @Nullable [] bytes) {
        return bytes == null ? null : new String(bytes, UTF_8);
    }
}
