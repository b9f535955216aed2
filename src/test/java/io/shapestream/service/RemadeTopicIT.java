package io.shapestream.service;

import static io.shapestream.service.Rig.BLANK;
import static java.util.Collections.nCopies;
import static org.assertj.core.api.Assertions.assertThat;

import io.shapestream.detection.FrameResult;
import io.shapestream.load.Traffic;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.consumer.OffsetAndMetadata;
import org.apache.kafka.common.TopicPartition;
import org.junit.jupiter.api.Test;

/** A frames topic that is deleted and made again, as people do to drop a backlog. */
class RemadeTopicIT extends OnSharedBroker {
    private static final List<String> CAMERAS = Traffic.camerasApart(Rig.PARTITIONS);
    private static final String DOCK = CAMERAS.get(0);
    private static final String YARD = CAMERAS.get(1);

    @Test
    void aRunningNodeReadsTheNewTopicFromItsStart() throws Exception {
        Service node = rig.node();
        rig.send(DOCK, nCopies(5, BLANK));
        rig.results(5);
        List<FrameResult> seen = new CopyOnWriteArrayList<>();
        node.stream().feed().subscribe(entry -> seen.add(entry.result()));

        deleteFrames();
        rig.send(DOCK, nCopies(20, BLANK));

        Rig.await().untilAsserted(() -> assertThat(Rig.frameIds(seen, DOCK)).containsAll(Rig.upTo(20)));
    }

    @Test
    void aLateCommitForTheOldTopicSkipsNoFrameButAnOffsetSetByHandHolds() throws Exception {
        Service first = rig.node();
        rig.send(DOCK, nCopies(5, BLANK));
        rig.results(5);
        first.close();
        try (Admin admin = rig.admin()) {
            Map<TopicPartition, OffsetAndMetadata> commits =
                    new HashMap<>(admin.listConsumerGroupOffsets(rig.kafka.group())
                            .partitionsToOffsetAndMetadata()
                            .get());
            deleteFrames();
            rig.send(DOCK, nCopies(8, BLANK));
            rig.send(YARD, nCopies(8, BLANK));
            commits.put(new TopicPartition(rig.kafka.topics().frames(), 1), new OffsetAndMetadata(7));
            admin.alterConsumerGroupOffsets(rig.kafka.group(), commits).all().get();
        }

        rig.node();

        List<FrameResult> results = rig.results(9);
        assertThat(Rig.frameIds(results, DOCK)).hasSize(5 + 8).endsWith(0, 1, 2, 3, 4, 5, 6, 7);
        assertThat(Rig.frameIds(results, YARD)).containsExactly(7);
    }

    private void deleteFrames() throws Exception {
        String topic = rig.kafka.topics().frames();
        try (Admin admin = rig.admin()) {
            var id = admin.describeTopics(List.of(topic))
                    .allTopicNames()
                    .get()
                    .values()
                    .iterator()
                    .next()
                    .topicId();
            admin.deleteTopics(List.of(topic)).all().get();
            Rig.await()
                    .until(() -> admin.listTopics().listings().get().stream()
                            .noneMatch(listed -> listed.topicId().equals(id)));
        }
    }
}
