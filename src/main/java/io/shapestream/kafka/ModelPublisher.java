package io.shapestream.kafka;

import io.shapestream.model.ModelException;
import io.shapestream.model.ModelFile;
import io.shapestream.pipeline.ModelCatalog.Entry;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.apache.kafka.clients.consumer.CloseOptions;
import org.apache.kafka.clients.consumer.Consumer;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.Producer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.KafkaException;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.errors.RecordTooLargeException;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Changes the stream's models from outside any node. Every call blocks, for a bounded time. */
public final class ModelPublisher {
    private static final Logger LOG = LoggerFactory.getLogger(ModelPublisher.class);
    private static final Duration PATIENCE = Duration.ofSeconds(10);

    private final KafkaSettings settings;

    public ModelPublisher(KafkaSettings settings) {
        this.settings = settings;
    }

    /** Checks the model file and publishes it, in place of any model of that name and any whose classes it holds. */
    public Entry publish(String name, byte[] modelFile) throws IOException {
        Entry entry = new Entry(name, ModelFile.read(modelFile, name), true);
        write(settings, read().toPublish(name, entry.model(), modelFile));
        return entry;
    }

    /** Returns true if it was a published model, false if nodes are told to drop one that they were started with. */
    public boolean remove(String name) throws IOException {
        var records = read().toRemove(name);
        write(settings, records);
        return records.get(0).value() == null;
    }

    /** The published models. Those that nodes were started with are not known here. */
    public List<Entry> list() throws IOException {
        return read().inForce(LOG::warn);
    }

    /** Writes the records one by one, stopping at a failure, and returns the offset after the last. */
    static long write(KafkaSettings settings, List<ProducerRecord<byte[], byte[]>> records) throws IOException {
        requireCompacted(settings);
        int millis = (int) PATIENCE.toMillis();
        long end = 0;
        try (Producer<byte[], byte[]> producer =
                new KafkaProducer<>(settings.producerConfig(Map.of("max.block.ms", millis)))) {
            try {
                for (ProducerRecord<byte[], byte[]> record : records) {
                    end = producer.send(record)
                                    .get(2L * millis, TimeUnit.MILLISECONDS)
                                    .offset()
                            + 1;
                }
            } finally {
                producer.close(Duration.ZERO);
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException("interrupted while publishing");
        } catch (ExecutionException | KafkaException | TimeoutException e) {
            if (e.getCause() instanceof RecordTooLargeException) {
                throw new ModelException(
                        "a model of " + records.get(0).value().length + " bytes is too large for topic "
                                + settings.topics().models() + "; raise the topic's max.message.bytes");
            }
            throw KafkaErrors.toIo(settings, e);
        }
        return end;
    }

    /** On a topic that someone else made, a model could expire, and later nodes would then run without it. */
    private static void requireCompacted(KafkaSettings settings) throws IOException {
        String topic = settings.topics().models();
        try (TopicAdmin admin = TopicAdmin.open(settings, PATIENCE)) {
            if (admin.expiresRecords(topic)) {
                throw new ModelException("topic " + topic + " deletes old records, so a model would not last there;"
                        + " set its cleanup.policy to compact");
            }
        }
    }

    private ModelLog read() throws IOException {
        TopicPartition partition = new TopicPartition(settings.topics().models(), 0);
        try (TopicAdmin admin = TopicAdmin.open(settings, PATIENCE)) {
            admin.ensure(partition.topic());
        }
        ModelLog log = new ModelLog(partition.topic(), List.of());
        try (Consumer<byte[], byte[]> consumer = new KafkaConsumer<>(ModelReader.config(settings))) {
            consumer.assign(List.of(partition));
            long end = consumer.endOffsets(List.of(partition), PATIENCE).getOrDefault(partition, 0L);
            for (long at = consumer.position(partition, PATIENCE); at < end; ) {
                consumer.poll(PATIENCE).forEach(record -> apply(log, record));
                long before = at;
                at = consumer.position(partition, PATIENCE);
                if (at == before) {
                    throw KafkaErrors.toIo(settings, new TimeoutException());
                }
            }
            consumer.close(CloseOptions.timeout(Duration.ZERO));
        } catch (KafkaException e) {
            throw KafkaErrors.toIo(settings, e);
        }
        return log;
    }

    private static void apply(ModelLog log, ConsumerRecord<byte[], byte[]> record) {
        try {
            log.apply(record);
        } catch (ModelException e) {
            LOG.warn("Nodes refuse offset {} of {}: {}", record.offset(), record.topic(), e.getMessage());
        }
    }
}
