package io.shapestream.service;

import static io.shapestream.service.Rig.BLANK;
import static java.util.Collections.nCopies;
import static org.assertj.core.api.Assertions.assertThat;

import io.shapestream.detection.FrameResult;
import io.shapestream.detection.FrameResult.Status;
import io.shapestream.load.Traffic;
import io.shapestream.pipeline.Stage;
import io.shapestream.pipeline.StageListener;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Semaphore;
import org.apache.kafka.clients.admin.RecordsToDelete;
import org.apache.kafka.common.TopicPartition;
import org.junit.jupiter.api.Test;

/** What a node does when frames come faster than it works. A gate in the first stage stands for slow computing. */
class OverloadIT extends OnSharedBroker {
    private static final List<String> CAMERAS = Traffic.camerasApart(Rig.PARTITIONS);
    private static final String FLOOD = CAMERAS.get(0);
    private static final String CALM = CAMERAS.get(1);
    private static final int ALL = 1_000_000;

    @Test
    void losslessModeLeavesItsBacklogInKafkaAndSkipsNothing() throws Exception {
        Semaphore gate = new Semaphore(0);
        Service node = rig.node(Map.of(), gated(gate));
        int frames = 400;

        rig.send(FLOOD, nCopies(frames, Arrays.copyOf(BLANK, 250_000)));
        Rig.await().until(() -> node.stream().monitor().overview().lag() == frames);
        assertThat(Rig.metric(node, "shapestream.backlog.bytes")).isLessThan(4 << 20);
        gate.release(ALL);

        List<FrameResult> results = rig.results(frames);
        assertThat(Rig.frameIds(results, FLOOD)).isEqualTo(Rig.upTo(frames));
        assertThat(results).extracting(FrameResult::status).containsOnly(Status.OK);
        Rig.await().until(() -> node.stream().monitor().overview().lag() == 0);
    }

    @Test
    void liveModeLooksAtEachCamerasNewestFrameAndCountsTheRest() throws Exception {
        rig.send(FLOOD, nCopies(200, BLANK));
        rig.send(CALM, List.of(BLANK));

        Service node = rig.node(Map.of("mode", "live"), StageListener.NONE);

        List<FrameResult> results = rig.results(201);
        List<FrameResult> looked =
                results.stream().filter(result -> result.status() == Status.OK).toList();
        assertThat(Rig.frameIds(results, FLOOD)).isEqualTo(Rig.upTo(200));
        assertThat(Rig.frameIds(looked, FLOOD)).containsExactly(199);
        assertThat(Rig.frameIds(looked, CALM)).containsExactly(0);
        Rig.await().until(() -> skipped(node) == 199);
    }

    @Test
    void aCalmCameraDoesNotWaitBehindAFlood() throws Exception {
        Semaphore gate = new Semaphore(0);
        Service node = rig.node(Map.of(), gated(gate));
        rig.send(FLOOD, nCopies(300, BLANK));
        rig.send(CALM, nCopies(2, BLANK));
        Rig.await().until(() -> Rig.metric(node, "shapestream.backlog.bytes") == 300 * BLANK.length);

        gate.release(10);

        assertThat(Rig.frameIds(rig.results(8), CALM)).containsExactly(0, 1);
        gate.release(ALL);
    }

    @Test
    void aPausedNodeStaysInItsGroupAndLosesNothingInARebalance() throws Exception {
        Semaphore gate = new Semaphore(0);
        Service slow = rig.node(Map.of("kafka.consumer.max.poll.interval.ms", 3000), gated(gate));
        for (String camera : CAMERAS) {
            rig.send(camera, nCopies(30, Arrays.copyOf(BLANK, 100_000)));
        }
        String member = member();
        Rig.await().during(Duration.ofSeconds(4)).until(() -> member().equals(member));

        Service joiner = rig.node();
        List<String> feed = new CopyOnWriteArrayList<>();
        joiner.stream()
                .feed()
                .subscribe(entry -> feed.add(String.valueOf(entry.result().camera())));
        Rig.await().until(() -> Rig.metric(joiner, "shapestream.partitions") == 2);
        assertThat(Rig.metric(slow, "shapestream.partitions")).isEqualTo(2);
        gate.release(ALL);

        List<FrameResult> results = rig.results(120);
        CAMERAS.forEach(camera -> assertThat(Rig.frameIds(results, camera)).isEqualTo(Rig.upTo(30)));
        for (String camera : CAMERAS) {
            rig.send(camera, List.of(BLANK));
        }
        Rig.await().until(() -> feed.containsAll(CAMERAS));
    }

    @Test
    void framesThatRetentionRemovedAreCounted() throws Exception {
        rig.send(FLOOD, nCopies(2, BLANK));
        try (Service first = rig.node()) {
            Rig.await().until(() -> first.stream().monitor().metricsText().contains("status=\"ok\"} 2.0"));
        }
        rig.send(FLOOD, nCopies(10, BLANK));
        try (var admin = rig.admin()) {
            TopicPartition partition = new TopicPartition(rig.kafka.topics().frames(), 0);
            admin.deleteRecords(Map.of(partition, RecordsToDelete.beforeOffset(9)))
                    .all()
                    .get();
        }

        Service second = rig.node();

        assertThat(Rig.frameIds(rig.results(5), FLOOD)).containsExactly(0, 1, 7, 8, 9);
        assertThat(second.stream().monitor().metricsText()).contains("shapestream_frames_expired_total 7.0");
    }

    private String member() throws Exception {
        try (var admin = rig.admin()) {
            return admin.describeConsumerGroups(List.of(rig.kafka.group())).all().get().values().stream()
                    .flatMap(group -> group.members().stream())
                    .map(member -> member.consumerId()
                            + member.assignment().topicPartitions().size())
                    .findFirst()
                    .orElseThrow();
        }
    }

    private static double skipped(Service node) {
        return node.stream()
                .monitor()
                .meters()
                .get("shapestream.frames")
                .tag("status", "skipped")
                .counter()
                .count();
    }

    private static StageListener gated(Semaphore gate) {
        return (stage, frame) -> {
            if (stage == Stage.CONTOURS) {
                gate.acquire();
            }
        };
    }
}
