package io.shapestream.service;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.shapestream.detection.FrameResult;
import io.shapestream.detection.ResultJson;
import io.shapestream.kafka.FrameSender;
import io.shapestream.kafka.KafkaSettings;
import io.shapestream.load.Images;
import io.shapestream.pipeline.StageListener;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.IntStream;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.NewTopic;
import org.apache.kafka.clients.consumer.CloseOptions;
import org.apache.kafka.clients.consumer.Consumer;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.Producer;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.serialization.ByteArrayDeserializer;
import org.apache.kafka.common.serialization.ByteArraySerializer;
import org.awaitility.Awaitility;
import org.awaitility.core.ConditionFactory;
import org.jspecify.annotations.Nullable;

/** A stream of its own on a real broker: nodes in this process, frames to them and their results back. */
final class Rig implements AutoCloseable {
    static final int PARTITIONS = 4;
    static final Duration PATIENCE = Duration.ofMinutes(2);
    static final byte[] BLANK = Images.BLANK.get(0);

    final KafkaSettings kafka;

    private final Map<String, Object> flags = new HashMap<>();
    private final List<Service> nodes = new ArrayList<>();

    Rig(String bootstrap) throws IOException {
        String name = UUID.randomUUID().toString();
        flags.putAll(Map.of(
                "kafka.bootstrap",
                bootstrap,
                "kafka.group",
                name,
                "kafka.partitions",
                PARTITIONS,
                "kafka.topics.frames",
                name + ".frames",
                "kafka.topics.detections",
                name + ".detections",
                "kafka.topics.models",
                name + ".models",
                "http.port",
                0,
                "pipeline.threads",
                1,
                "pipeline.stageDeadlineMillis",
                PATIENCE.toMillis(),
                "models",
                "swan"));
        kafka = settings(Map.of()).kafka();
    }

    static ConditionFactory await() {
        return Awaitility.await()
                .pollInSameThread()
                .pollInterval(Duration.ofMillis(20))
                .atMost(PATIENCE);
    }

    static double metric(Service node, String name) {
        return node.stream()
                .monitor()
                .meters()
                .get(name)
                .meter()
                .measure()
                .iterator()
                .next()
                .getValue();
    }

    Settings settings(Map<String, ?> more) throws IOException {
        Map<String, Object> all = new HashMap<>(flags);
        all.putAll(more);
        return Settings.load(null, Map.of(), all);
    }

    Service launch(Map<String, ?> more, StageListener listener) throws IOException, InterruptedException {
        Service node = Service.launch(settings(more), listener);
        nodes.add(node);
        return node;
    }

    Service node(Map<String, ?> more, StageListener listener) throws IOException, InterruptedException {
        Service node = launch(more, listener);
        assertThat(node.awaitReady(PATIENCE))
                .as("%s", node.stream().monitor().readiness())
                .isTrue();
        return node;
    }

    Service node() throws IOException, InterruptedException {
        return node(Map.of(), StageListener.NONE);
    }

    /** Each frame's id is its index. */
    void send(String camera, List<byte[]> images) throws IOException {
        try (FrameSender sender = FrameSender.open(kafka)) {
            for (int i = 0; i < images.size(); i++) {
                sender.send(camera, String.valueOf(i), images.get(i));
            }
            sender.flush();
        }
    }

    /** Waits until this many frames have a result, and returns all results, repeats too, each partition's in order. */
    List<FrameResult> results(int frames) throws IOException {
        List<FrameResult> results = new ArrayList<>();
        List<TopicPartition> partitions = IntStream.range(0, PARTITIONS)
                .mapToObj(partition -> new TopicPartition(kafka.topics().detections(), partition))
                .toList();
        Consumer<byte[], byte[]> consumer = new KafkaConsumer<>(
                Map.of(
                        "bootstrap.servers",
                        kafka.bootstrap(),
                        "auto.offset.reset",
                        "earliest",
                        "fetch.max.wait.ms",
                        20),
                new ByteArrayDeserializer(),
                new ByteArrayDeserializer());
        try {
            consumer.assign(partitions);
            await().until(() -> {
                for (ConsumerRecord<byte[], byte[]> record : consumer.poll(Duration.ofMillis(50))) {
                    FrameResult result = ResultJson.read(record.value());
                    assertThat(record.key() == null ? null : new String(record.key(), UTF_8))
                            .isEqualTo(result.camera());
                    results.add(result);
                }
                return results.stream().map(FrameResult::id).distinct().count() >= frames
                        && consumer.endOffsets(partitions).values().stream()
                                        .mapToLong(end -> end)
                                        .sum()
                                == results.size();
            });
        } finally {
            consumer.close(CloseOptions.timeout(Duration.ZERO));
        }
        return results;
    }

    static List<Integer> frameIds(List<FrameResult> results, String camera) {
        return results.stream()
                .filter(result -> camera.equals(result.camera()))
                .map(result ->
                        Integer.valueOf(Objects.requireNonNull(result.origin().frameId())))
                .toList();
    }

    static List<Integer> upTo(int count) {
        return IntStream.range(0, count).boxed().toList();
    }

    Admin admin() {
        return Admin.create(Map.of("bootstrap.servers", kafka.bootstrap()));
    }

    void createTopic(String name, Map<String, String> configs) throws Exception {
        try (Admin admin = admin()) {
            admin.createTopics(List.of(new NewTopic(name, Optional.of(PARTITIONS), Optional.empty()).configs(configs)))
                    .all()
                    .get();
        }
    }

    /** Someone else's client, with Kafka's defaults. */
    Producer<byte @Nullable [], byte @Nullable []> producer(Map<String, ?> more) {
        Map<String, Object> config = new HashMap<>(more);
        config.put("bootstrap.servers", kafka.bootstrap());
        return new KafkaProducer<>(config, new ByteArraySerializer(), new ByteArraySerializer());
    }

    @Override
    public void close() {
        nodes.forEach(Service::close);
    }
}
