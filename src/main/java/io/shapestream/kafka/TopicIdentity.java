package io.shapestream.kafka;

import org.apache.kafka.clients.consumer.OffsetAndMetadata;

/**
 * Tells a topic from an earlier one of the same name. Kafka's consumer does not: when a topic is deleted and made anew,
 * it keeps its old positions and commits them, and so skips the new topic's first records. Each of our commits
 * therefore names the topic that it is about.
 */
record TopicIdentity(String clusterId, String topicId) {

    OffsetAndMetadata commitAt(long offset) {
        return new OffsetAndMetadata(offset, clusterId + " " + topicId);
    }

    /** An offset that an operator set, or that was translated from another cluster, is trusted. */
    boolean isOfAnotherTopic(OffsetAndMetadata commit) {
        return commit.metadata().startsWith(clusterId + " ")
                && !commit.metadata().endsWith(" " + topicId);
    }
}
