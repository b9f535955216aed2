package io.shapestream.kafka;

import io.shapestream.image.ImageDecoder;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.Producer;
import org.apache.kafka.common.KafkaException;
import org.apache.kafka.common.errors.InterruptException;
import org.apache.kafka.common.errors.RecordTooLargeException;
import org.jspecify.annotations.Nullable;

/**
 * Sends frames to the frames topic. Sending returns once the frame is queued, and blocks while the queue is full. A
 * frame that the broker does not take is reported by a later call, so end with {@link #flush()}. Thread-safe.
 */
public final class FrameSender implements AutoCloseable {
    private static final Duration PATIENCE = Duration.ofSeconds(10);

    private final KafkaSettings settings;
    private final Producer<byte[], byte[]> producer;
    private final int partitions;
    private final AtomicInteger turn = new AtomicInteger();
    private final AtomicReference<@Nullable IOException> failure = new AtomicReference<>();

    private FrameSender(KafkaSettings settings, int partitions) {
        this.settings = settings;
        this.partitions = partitions;
        this.producer = new KafkaProducer<>(settings.producerConfig(Map.of("send.buffer.bytes", -1)));
    }

    /** Connects, and creates the frames topic if it is missing. */
    public static FrameSender open(KafkaSettings settings) throws IOException {
        try (TopicAdmin admin = TopicAdmin.open(settings, PATIENCE)) {
            return new FrameSender(settings, admin.ensure(settings.topics().frames()));
        } catch (KafkaException e) {
            throw KafkaErrors.toIo(settings, e);
        }
    }

    /** Sends to the camera's own partition, so its results keep their order. */
    public void send(@Nullable String camera, @Nullable String frameId, byte[] image) throws IOException {
        sendTo(null, camera, frameId, image);
    }

    /** Sends to each partition in turn, so that all nodes share one camera. Its results may then change places. */
    public void spread(@Nullable String camera, @Nullable String frameId, byte[] image) throws IOException {
        sendTo(Math.floorMod(turn.getAndIncrement(), partitions), camera, frameId, image);
    }

    /** Waits until the broker has every frame sent so far. */
    public void flush() throws IOException {
        try {
            producer.flush();
        } catch (InterruptException e) {
            throw interrupted();
        }
        throwAnyFailure();
    }

    @Override
    public void close() {
        boolean interrupted = Thread.interrupted(); // the producer refuses to close on an interrupted thread
        producer.close(interrupted ? Duration.ZERO : PATIENCE);
        if (interrupted) {
            Thread.currentThread().interrupt();
        }
    }

    @SuppressWarnings("FutureReturnValueIgnored") // the callback hears of every failure
    private void sendTo(@Nullable Integer partition, @Nullable String camera, @Nullable String frameId, byte[] image)
            throws IOException {
        int size = image.length;
        if (size > ImageDecoder.MAX_BYTES) {
            throw new IOException("the frame takes " + size + " bytes, over the limit of "
                    + (ImageDecoder.MAX_BYTES >> 20) + " MB; scale it down");
        }
        try {
            producer.send(FrameRecords.of(settings.topics().frames(), partition, camera, frameId, image), (at, e) -> {
                if (e != null) {
                    failure.compareAndSet(null, explained(e, size));
                }
            });
        } catch (InterruptException e) {
            throw interrupted();
        } catch (KafkaException e) {
            throw explained(e, size);
        }
        throwAnyFailure();
    }

    private IOException explained(Exception cause, int size) {
        if (cause instanceof RecordTooLargeException) {
            return new IOException("a frame of " + size + " bytes is too large for topic "
                    + settings.topics().frames()
                    + "; raise the topic's max.message.bytes (to " + KafkaSettings.MAX_RECORD_BYTES
                    + " for any image), and the producer's max.request.size if you lowered it");
        }
        return KafkaErrors.toIo(settings, cause);
    }

    private void throwAnyFailure() throws IOException {
        IOException first = failure.getAndSet(null);
        if (first != null) {
            throw first;
        }
    }

    private static InterruptedIOException interrupted() {
        return new InterruptedIOException("interrupted while sending frames");
    }
}
