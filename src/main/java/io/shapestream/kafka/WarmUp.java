package io.shapestream.kafka;

import io.shapestream.detection.Detector;
import io.shapestream.detection.FrameResult;
import io.shapestream.pipeline.Pipeline;
import io.vertx.core.Future;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.apache.kafka.clients.consumer.CloseOptions;
import org.apache.kafka.clients.consumer.Consumer;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.common.KafkaException;
import org.apache.kafka.common.TopicPartition;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Gets the stages compiled before a node takes cameras from others. A new JVM computes at a small fraction of its speed
 * for some seconds, so a node that joined at once would hold up every camera that it was given.
 *
 * <p>It computes the topic's newest frames and drops the results. Made-up pictures would get the wrong branches compiled.
 * A node with nobody to cover for it starts at once, since real work warms it just as well.
 */
final class WarmUp {
    private static final Logger LOG = LoggerFactory.getLogger(WarmUp.class);
    private static final int FRAMES = 200;
    private static final int FRAMES_BETWEEN_GROUP_CHECKS = 10;
    private static final int NEWEST_OF_A_PARTITION = 4;
    private static final Duration PATIENCE = Duration.ofSeconds(2);

    private final KafkaSettings settings;
    private final Pipeline pipeline;

    WarmUp(KafkaSettings settings, Pipeline pipeline) {
        this.settings = settings;
        this.pipeline = pipeline;
    }

    /** Blocks for about the pipeline's warm-up time at most. A failure only ends it: joining will report the cause. */
    void run(TopicAdmin admin, Detector detector) {
        long start = System.nanoTime();
        long end = start + pipeline.warmUp().toNanos();
        int done = 0;
        try {
            boolean covered = !pipeline.warmUp().isZero() && admin.groupHasOthers();
            List<ConsumerRecord<byte[], byte[]>> frames = covered ? newestFrames() : List.of();
            while (covered
                    && !frames.isEmpty()
                    && done < FRAMES
                    && compute(frames.get(done % frames.size()), detector, end)) {
                // The other member may be this node's own dead predecessor, whose session is about to end.
                covered = ++done % FRAMES_BETWEEN_GROUP_CHECKS != 0 || admin.groupHasOthers();
            }
        } catch (IOException | KafkaException | ExecutionException | TimeoutException e) {
            LOG.debug("The warm-up ends early: {}", KafkaErrors.describe(settings, e));
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        if (done > 0) {
            LOG.info("Warmed up on {} frames in {} ms", done, TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - start));
        }
    }

    /** False if requests leave no room for the frame. */
    private boolean compute(ConsumerRecord<byte[], byte[]> frame, Detector detector, long end)
            throws InterruptedException, ExecutionException, TimeoutException {
        Future<FrameResult> result = pipeline.offer(FrameRecords.origin(frame), FrameRecords.image(frame), detector);
        if (result != null) {
            result.toCompletionStage().toCompletableFuture().get(end - System.nanoTime(), TimeUnit.NANOSECONDS);
        }
        return result != null;
    }

    /** As many as one fetch brings. */
    private List<ConsumerRecord<byte[], byte[]>> newestFrames() {
        Consumer<byte[], byte[]> consumer = new KafkaConsumer<>(
                settings.readerConfig(Map.of("fetch.max.bytes", 8 << 20), Map.of("auto.offset.reset", "latest")));
        try {
            List<TopicPartition> partitions =
                    PollingVerticle.partitionsOf(consumer, settings.topics().frames(), PATIENCE);
            consumer.assign(partitions);
            Map<TopicPartition, Long> starts = consumer.beginningOffsets(partitions, PATIENCE);
            Map<TopicPartition, Long> ends = consumer.endOffsets(partitions, PATIENCE);
            ends.forEach((partition, end) -> consumer.seek(
                    partition, Math.max(starts.getOrDefault(partition, 0L), end - NEWEST_OF_A_PARTITION)));
            List<ConsumerRecord<byte[], byte[]>> frames = new ArrayList<>();
            if (!ends.equals(starts)) {
                consumer.poll(PATIENCE).forEach(frames::add);
            }
            return frames;
        } finally {
            consumer.close(CloseOptions.timeout(Duration.ZERO));
        }
    }
}
