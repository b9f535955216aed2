package io.shapestream.kafka;

import io.shapestream.pipeline.FrameLookup;
import io.shapestream.pipeline.PipelineFullException;
import io.vertx.core.Future;
import io.vertx.core.Vertx;
import io.vertx.core.WorkerExecutor;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.concurrent.Semaphore;
import org.apache.kafka.clients.consumer.CloseOptions;
import org.apache.kafka.clients.consumer.Consumer;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.clients.consumer.OffsetOutOfRangeException;
import org.apache.kafka.common.TopicPartition;
import org.jspecify.annotations.Nullable;

/** Reads single frames back from the frames topic, with a consumer that is made at the first request. */
final class FrameFetcher implements FrameLookup {
    private static final int MOST_WAITING = 64;
    private static final Duration PATIENCE = Duration.ofSeconds(2);

    private final KafkaSettings settings;
    private final WorkerExecutor thread;
    private final Semaphore places = new Semaphore(MOST_WAITING);
    private @Nullable Consumer<byte[], byte[]> consumer;

    FrameFetcher(Vertx vertx, KafkaSettings settings) {
        this.settings = settings;
        this.thread = vertx.createSharedWorkerExecutor("shapestream-lookup", 1);
    }

    @Override
    public Future<byte[]> fetch(String resultId) {
        FrameRecords.Position position = FrameRecords.position(resultId);
        if (position == null || !position.topic().equals(settings.topics().frames())) {
            return Future.failedFuture(noSuchFrame());
        }
        if (!places.tryAcquire()) {
            return Future.failedFuture(new PipelineFullException());
        }
        return thread.executeBlocking(() -> read(position), false).andThen(outcome -> places.release());
    }

    Future<?> close() {
        return thread.executeBlocking(
                () -> {
                    if (consumer != null) {
                        consumer.close(CloseOptions.timeout(Duration.ZERO));
                    }
                    return true;
                },
                false);
    }

    private byte[] read(FrameRecords.Position position) {
        if (consumer == null) {
            // A fetch always returns its first batch whole, so a limit of one byte brings that batch and no more.
            consumer = new KafkaConsumer<>(settings.readerConfig(
                    Map.of(),
                    Map.of("auto.offset.reset", "none", "max.partition.fetch.bytes", 1, "fetch.max.wait.ms", 0)));
        }
        if (position.partition()
                >= consumer.partitionsFor(position.topic(), PATIENCE).size()) {
            throw noSuchFrame();
        }
        TopicPartition partition = new TopicPartition(position.topic(), position.partition());
        consumer.assign(List.of(partition));
        consumer.seek(partition, position.offset());
        try {
            for (ConsumerRecord<byte[], byte[]> record : consumer.poll(PATIENCE)) {
                if (record.offset() == position.offset()) {
                    return FrameRecords.image(record);
                }
            }
        } catch (OffsetOutOfRangeException expired) {
            throw noSuchFrame();
        }
        throw noSuchFrame();
    }

    private static NoSuchElementException noSuchFrame() {
        return new NoSuchElementException("the frames topic holds no frame with this id; it may have expired");
    }
}
