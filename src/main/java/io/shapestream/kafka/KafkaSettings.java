package io.shapestream.kafka;

import io.shapestream.image.ImageDecoder;
import io.shapestream.pipeline.Mode;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.kafka.clients.admin.AdminClientConfig;
import org.apache.kafka.clients.consumer.ConsumerConfig;
import org.apache.kafka.clients.consumer.CooperativeStickyAssignor;
import org.apache.kafka.clients.producer.ProducerConfig;
import org.apache.kafka.common.serialization.ByteArrayDeserializer;
import org.apache.kafka.common.serialization.ByteArraySerializer;
import org.jspecify.annotations.Nullable;

/**
 * Where the brokers are, and Kafka's own settings for the clients that reach them.
 *
 * @param bootstrap HOST:PORT, or several with commas between
 * @param partitions of a frames or detections topic that has to be created
 * @param client for every client: security belongs here
 * @param consumer for the consumer of frames
 * @param producer for the producers of results, frames and models
 */
public record KafkaSettings(
        String bootstrap,
        String group,
        Topics topics,
        int partitions,
        Map<String, String> client,
        Map<String, String> consumer,
        Map<String, String> producer) {

    /** Kafka settings that the delivery guarantee rests on, or that have a setting of ours. Users cannot set them. */
    public static final Set<String> RESERVED = Set.of(
            "bootstrap.servers",
            "group.id",
            "enable.auto.commit",
            "key.deserializer",
            "value.deserializer",
            "key.serializer",
            "value.serializer",
            "acks",
            "enable.idempotence",
            "transactional.id",
            "delivery.timeout.ms");

    /** The largest image, with room for its key, its headers and the batch around it. */
    static final int MAX_RECORD_BYTES = ImageDecoder.MAX_BYTES + (1 << 20);

    /** The names of the three topics. */
    public record Topics(String frames, String detections, String models) {
        public static final Topics DEFAULTS =
                new Topics("shapestream.frames", "shapestream.detections", "shapestream.models");

        public Topics {
            List<String> names = List.of(frames, detections, models);
            for (String name : names) {
                if (!name.matches("[a-zA-Z0-9._-]{1,249}")) {
                    throw new IllegalArgumentException(
                            "'" + name + "' is not a topic's name; use letters, digits, '.', '_' and '-'");
                }
            }
            if (Set.copyOf(names).size() < names.size()) {
                throw new IllegalArgumentException("frames, detections and models each need a topic of their own");
            }
        }
    }

    public KafkaSettings {
        for (String address : bootstrap.split(",", -1)) {
            if (!address.strip().matches("\\S+:\\d{1,5}")) {
                throw new IllegalArgumentException(
                        "'" + address + "' is not a broker's address; give HOST:PORT, such as localhost:9092");
            }
        }
        client = Map.copyOf(client);
        consumer = Map.copyOf(consumer);
        producer = Map.copyOf(producer);
    }

    /** The defaults, for brokers with no security. */
    public static KafkaSettings at(String bootstrap) {
        return new KafkaSettings(bootstrap, "shapestream", Topics.DEFAULTS, 12, Map.of(), Map.of(), Map.of());
    }

    public KafkaSettings withBootstrap(String value) {
        return new KafkaSettings(value, group, topics, partitions, client, consumer, producer);
    }

    /** Every setting that Kafka's clients define. Plug-ins may read others. */
    public static Set<String> knownClientKeys() {
        Set<String> keys = new HashSet<>(AdminClientConfig.configNames());
        keys.addAll(ConsumerConfig.configNames());
        keys.addAll(ProducerConfig.configNames());
        return keys;
    }

    /** Leaves out Kafka's own settings, which hold passwords. */
    @Override
    public String toString() {
        return "group " + group + " at " + bootstrap;
    }

    /** What the user has set for the consumer of frames, in its own section or for every client. */
    @Nullable
    String consumerSetting(String key) {
        return consumer.containsKey(key) ? consumer.get(key) : client.get(key);
    }

    /** The user's settings for every client, over {@code defaults}. */
    Map<String, Object> clientConfig(Map<String, ?> defaults) {
        Map<String, Object> config = new HashMap<>(defaults);
        config.putIfAbsent("metadata.max.age.ms", 30_000); // how soon added partitions are seen
        config.putIfAbsent("enable.metrics.push", false);
        config.putIfAbsent("metric.reporters", "");
        config.putAll(client);
        config.put("bootstrap.servers", bootstrap);
        return config;
    }

    /** For a consumer that is in no group and commits nothing, with {@code fixed} over the user's settings. */
    Map<String, Object> readerConfig(Map<String, ?> defaults, Map<String, ?> fixed) {
        Map<String, Object> config = clientConfig(defaults);
        config.remove("group.instance.id");
        config.putAll(fixed);
        config.put("key.deserializer", ByteArrayDeserializer.class);
        config.put("value.deserializer", ByteArrayDeserializer.class);
        config.put("enable.auto.commit", false);
        config.put("allow.auto.create.topics", false);
        return config;
    }

    Map<String, Object> frameConsumerConfig(Mode mode) {
        Map<String, Object> defaults = new HashMap<>(Map.of(
                "isolation.level",
                "read_committed",
                "fetch.max.wait.ms",
                50,
                "fetch.max.bytes",
                16 << 20,
                "max.partition.fetch.bytes",
                mode == Mode.LIVE ? 4 << 20 : 1 << 20,
                "receive.buffer.bytes",
                -1));
        if (!"consumer".equalsIgnoreCase(consumerSetting("group.protocol"))) {
            // The newer protocol takes these from the broker. Six seconds is the least that brokers allow by default.
            defaults.put("partition.assignment.strategy", CooperativeStickyAssignor.class.getName());
            defaults.put("session.timeout.ms", 6000);
            defaults.put("heartbeat.interval.ms", 250);
        }
        Map<String, Object> fixed = new HashMap<>(client);
        fixed.putAll(consumer);
        fixed.put("group.id", group);
        fixed.put("auto.offset.reset", "none");
        return readerConfig(defaults, fixed);
    }

    Map<String, Object> producerConfig(Map<String, ?> defaults) {
        Map<String, Object> config = clientConfig(defaults);
        config.putIfAbsent("linger.ms", 0);
        config.putIfAbsent("max.request.size", MAX_RECORD_BYTES);
        config.putIfAbsent("buffer.memory", 2L * MAX_RECORD_BYTES);
        config.putAll(producer);
        config.put("key.serializer", ByteArraySerializer.class);
        config.put("value.serializer", ByteArraySerializer.class);
        config.put("acks", "all");
        config.put("enable.idempotence", true);
        return config;
    }
}
