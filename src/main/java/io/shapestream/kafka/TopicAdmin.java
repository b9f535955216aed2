package io.shapestream.kafka;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.time.Duration;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.NewTopic;
import org.apache.kafka.clients.admin.OffsetSpec;
import org.apache.kafka.clients.admin.TopicDescription;
import org.apache.kafka.common.KafkaException;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.config.ConfigResource;
import org.apache.kafka.common.errors.GroupIdNotFoundException;
import org.apache.kafka.common.errors.TopicExistsException;
import org.apache.kafka.common.errors.UnknownTopicOrPartitionException;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Creates the topics that are missing, and never alters one that exists. Every call blocks, for a bounded time. */
final class TopicAdmin implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(TopicAdmin.class);

    private final KafkaSettings settings;
    private final Admin admin;

    private TopicAdmin(KafkaSettings settings, Admin admin) {
        this.settings = settings;
        this.admin = admin;
    }

    /** The broker's name is not in DNS, which may only mean that it has not started yet. */
    static final class UnknownBrokerException extends IOException {
        private static final long serialVersionUID = 1;

        UnknownBrokerException(String bootstrap) {
            super("Kafka at " + bootstrap + ": no such host; check the address");
        }
    }

    /** Reaches no broker yet, so any failure but an unknown host is a mistake in the settings. */
    static TopicAdmin open(KafkaSettings settings, Duration patience) throws IOException {
        int millis = (int) patience.toMillis();
        try {
            Map<String, ?> timeouts = Map.of("default.api.timeout.ms", millis, "request.timeout.ms", millis);
            return new TopicAdmin(settings, Admin.create(settings.clientConfig(timeouts)));
        } catch (KafkaException e) {
            IOException failure = KafkaErrors.toIo(settings, e);
            boolean unknown = String.valueOf(failure.getMessage()).contains("No resolvable bootstrap urls");
            throw unknown ? new UnknownBrokerException(settings.bootstrap()) : failure;
        }
    }

    /** Returns the topic's number of partitions. */
    int ensure(String topic) throws IOException {
        try {
            try {
                return describe(topic).partitions().size();
            } catch (ExecutionException e) {
                if (!(e.getCause() instanceof UnknownTopicOrPartitionException)) {
                    throw e;
                }
                return create(topic);
            }
        } catch (ExecutionException e) {
            throw new IOException(KafkaErrors.describe(settings, e) + " (topic " + topic + ")");
        }
    }

    /** Null until the broker that is asked has heard of the topic. */
    @Nullable
    TopicIdentity identity(String topic) throws IOException {
        try {
            return new TopicIdentity(
                    String.valueOf(get(admin.describeCluster().clusterId())),
                    String.valueOf(describe(topic).topicId()));
        } catch (ExecutionException e) {
            if (e.getCause() instanceof UnknownTopicOrPartitionException) {
                return null;
            }
            throw KafkaErrors.toIo(settings, e);
        }
    }

    /** Whether retention removes the topic's old records. False if this client may not see the topic's settings. */
    boolean expiresRecords(String topic) throws InterruptedIOException {
        ConfigResource resource = new ConfigResource(ConfigResource.Type.TOPIC, topic);
        try {
            return get(admin.describeConfigs(List.of(resource)).all()).values().stream()
                    .map(config -> config.get("cleanup.policy"))
                    .anyMatch(policy -> policy != null && policy.value().contains("delete"));
        } catch (ExecutionException notAllowed) {
            return false;
        }
    }

    Map<TopicPartition, Long> endOffsets(Collection<TopicPartition> partitions) throws IOException {
        Map<TopicPartition, OffsetSpec> latest = new HashMap<>();
        partitions.forEach(partition -> latest.put(partition, OffsetSpec.latest()));
        Map<TopicPartition, Long> ends = new HashMap<>();
        try {
            get(admin.listOffsets(latest).all()).forEach((partition, end) -> ends.put(partition, end.offset()));
        } catch (ExecutionException e) {
            throw KafkaErrors.toIo(settings, e);
        }
        return ends;
    }

    /** Whether the group has a member, other than an earlier process with this node's group.instance.id. */
    boolean groupHasOthers() throws IOException {
        String own = settings.consumerSetting("group.instance.id");
        try {
            return get(admin.describeConsumerGroups(List.of(settings.group())).all()).values().stream()
                    .flatMap(group -> group.members().stream())
                    .anyMatch(member -> own == null || !member.groupInstanceId().equals(Optional.of(own)));
        } catch (ExecutionException e) {
            if (e.getCause() instanceof GroupIdNotFoundException) {
                return false;
            }
            throw KafkaErrors.toIo(settings, e);
        }
    }

    @Override
    public void close() {
        admin.close(Duration.ZERO);
    }

    private TopicDescription describe(String topic) throws ExecutionException, InterruptedIOException {
        return get(admin.describeTopics(List.of(topic)).allTopicNames())
                .values()
                .iterator()
                .next();
    }

    private int create(String topic) throws ExecutionException, InterruptedIOException {
        boolean models = topic.equals(settings.topics().models());
        int partitions = models ? 1 : settings.partitions(); // one partition gives every node the same order of models
        NewTopic wanted = new NewTopic(topic, Optional.of(partitions), Optional.empty())
                .configs(Map.of(
                        "max.message.bytes",
                        String.valueOf(KafkaSettings.MAX_RECORD_BYTES),
                        "cleanup.policy",
                        models ? "compact" : "delete"));
        try {
            get(admin.createTopics(List.of(wanted)).all());
            LOG.info("Created topic {} (partitions: {})", topic, partitions);
        } catch (ExecutionException e) {
            if (!(e.getCause() instanceof TopicExistsException)) { // another node was quicker
                throw e;
            }
        }
        return partitions;
    }

    private static <T> T get(Future<T> answer) throws ExecutionException, InterruptedIOException {
        try {
            return answer.get();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException("interrupted while waiting for Kafka");
        }
    }
}
