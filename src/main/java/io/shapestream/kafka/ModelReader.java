package io.shapestream.kafka;

import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import io.shapestream.detection.Detector;
import io.shapestream.model.ModelException;
import io.shapestream.model.ModelFile;
import io.shapestream.pipeline.ModelCatalog;
import io.vertx.core.Future;
import io.vertx.core.Promise;
import io.vertx.core.WorkerExecutor;
import java.io.IOException;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.ConsumerRecords;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.TopicPartition;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Follows the models topic from its start, and keeps this node's detector up to date with it. */
final class ModelReader extends PollingVerticle implements ModelCatalog {
    private static final Logger LOG = LoggerFactory.getLogger(ModelReader.class);
    private static final Duration PATIENCE = Duration.ofSeconds(10);
    private static final Duration POLL = Duration.ofSeconds(1);

    private final TopicPartition partition;
    private final List<Entry> local;
    private final ModelLog log;
    private final WorkerExecutor writer;
    private final Counter refused;
    private final Promise<Void> caughtUp = Promise.promise();
    private final Object progress = new Object();
    private Set<String> clashes = Set.of();
    private long endAtStart = -1;
    private long appliedUpTo;
    private boolean changed;
    private volatile InForce inForce;

    private record InForce(List<Entry> entries, Detector detector) {
        static InForce of(List<Entry> entries) {
            return new InForce(
                    entries, Detector.of(entries.stream().map(Entry::model).toList()));
        }
    }

    /** {@code writer} has one thread, so changes made through this node follow one another. */
    ModelReader(KafkaSettings settings, List<Entry> local, WorkerExecutor writer, MeterRegistry meters) {
        super(
                settings,
                config(settings),
                new Condition("models", "reading " + settings.topics().models()));
        this.partition = new TopicPartition(settings.topics().models(), 0);
        this.local = List.copyOf(local);
        this.log = new ModelLog(partition.topic(), local);
        this.writer = writer;
        this.inForce = InForce.of(this.local);
        this.refused = Counter.builder("shapestream.models.refused")
                .description("Published models that this node could not use")
                .register(meters);
        Gauge.builder("shapestream.models", () -> inForce.entries.size())
                .description("Models in force")
                .register(meters);
    }

    static Map<String, Object> config(KafkaSettings settings) {
        return settings.readerConfig(Map.of("fetch.max.wait.ms", 2000), Map.of("auto.offset.reset", "earliest"));
    }

    /** Succeeds once every model published before this node started is in force. */
    Future<Void> caughtUp() {
        return caughtUp.future();
    }

    @Override
    public List<Entry> list() {
        return inForce.entries;
    }

    @Override
    public Detector detector() {
        return inForce.detector;
    }

    @Override
    public Future<Entry> publish(String name, byte[] modelFile) {
        return writer.executeBlocking(
                () -> {
                    Entry entry = new Entry(name, ModelFile.read(modelFile, name), true);
                    writeAndAwait(log.toPublish(name, entry.model(), modelFile));
                    return entry;
                },
                false);
    }

    @Override
    public Future<Void> remove(String name) {
        return writer.executeBlocking(
                        () -> {
                            writeAndAwait(log.toRemove(name));
                            return name;
                        },
                        false)
                .mapEmpty();
    }

    @Override
    Future<?> connect() {
        return client().assign(Set.of(partition));
    }

    @Override
    Duration beforePoll() {
        if (endAtStart < 0) {
            endAtStart = consumer().endOffsets(List.of(partition), PATIENCE).getOrDefault(partition, 0L);
        }
        long position = consumer().position(partition, PATIENCE);
        if (position >= endAtStart || caughtUp.future().isComplete()) {
            if (changed || !caughtUp.future().isComplete()) {
                changed = false;
                swap();
            }
            condition.up("classes: " + detector().classNames().size());
            caughtUp.tryComplete();
            synchronized (progress) {
                appliedUpTo = position;
                progress.notifyAll();
            }
        }
        return POLL;
    }

    @Override
    Future<?> received(ConsumerRecords<byte[], byte[]> records) {
        for (ConsumerRecord<byte[], byte[]> record : records) {
            try {
                log.apply(record);
                changed = true;
            } catch (ModelException | RuntimeException e) {
                refuse(e.getMessage() + " (offset " + record.offset() + " of " + record.topic() + ")");
            }
        }
        return Future.succeededFuture();
    }

    private void swap() {
        Set<String> found = new HashSet<>();
        List<Entry> entries = log.inForce(found::add);
        found.stream().filter(clash -> !clashes.contains(clash)).forEach(this::refuse);
        clashes = found;
        if (!entries.equals(list())) {
            try {
                inForce = InForce.of(entries);
            } catch (IllegalArgumentException e) {
                refuse(String.valueOf(e.getMessage()));
                return;
            }
        } else if (caughtUp.future().isComplete()) {
            return;
        }
        LOG.info(
                "Models {}: {}",
                detector().modelHash(),
                entries.stream()
                        .map(entry -> entry.name() + (entry.published() ? " (published)" : ""))
                        .toList());
        local.stream()
                .filter(entry -> !entries.contains(entry))
                .forEach(entry -> LOG.warn(
                        "Model {}, which this node was started with, is replaced or removed by topic {}; see"
                                + " 'shapestream publish --help'",
                        entry.name(),
                        partition.topic()));
    }

    private void refuse(String reason) {
        refused.increment();
        LOG.error("Refused a published model, and kept the ones in force: {}", reason);
    }

    private void writeAndAwait(List<ProducerRecord<byte[], byte[]>> records) throws IOException, InterruptedException {
        if (!caughtUp.future().isComplete()) {
            throw new IOException("this node has not read the models topic yet; try again once it is ready");
        }
        long end = ModelPublisher.write(settings, records);
        long deadline = System.nanoTime() + PATIENCE.toNanos();
        synchronized (progress) {
            while (appliedUpTo < end) {
                if (System.nanoTime() - deadline >= 0) {
                    throw new IOException("the change is in Kafka, but this node has not read it back yet");
                }
                TimeUnit.NANOSECONDS.timedWait(progress, deadline - System.nanoTime());
            }
        }
    }
}
