package io.shapestream.service;

import static io.shapestream.service.Rig.BLANK;
import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Collections.nCopies;
import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.shapestream.detection.Detector;
import io.shapestream.detection.Findings;
import io.shapestream.detection.FrameResult;
import io.shapestream.detection.FrameResult.Status;
import io.shapestream.detection.ResultJson;
import io.shapestream.detection.SearchOptions;
import io.shapestream.image.ImageDecoder;
import io.shapestream.kafka.FrameSender;
import io.shapestream.model.BuiltInModels;
import io.shapestream.pipeline.ResultFeed;
import io.shapestream.pipeline.StageListener;
import io.vertx.core.Vertx;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.concurrent.CopyOnWriteArrayList;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.junit.jupiter.api.Test;

/** What a frame's result is, through a real broker. */
class StreamIT extends OnSharedBroker {
    @Test
    void aPictureGivesTheSameDetectionsOnTheTopicOnTheFeedAndFromTheDetector() throws Exception {
        Service node = rig.node();
        byte[] picture = Swans.grid(1, 1);
        List<String> feed = new CopyOnWriteArrayList<>();
        Vertx vertx = Vertx.vertx();
        try {
            vertx.createWebSocketClient()
                    .webSocket()
                    .textMessageHandler(feed::add)
                    .connect(node.httpPort(), "127.0.0.1", "/api/v1/feed")
                    .await();
            Rig.await().until(() -> Rig.metric(node, "shapestream.feed.viewers") == 1);
            rig.send("lake", List.of(picture));
            Rig.await().until(() -> !feed.isEmpty());
        } finally {
            vertx.close().await();
        }

        FrameResult onTopic = rig.results(1).get(0);
        Findings direct = Detector.of(List.of(BuiltInModels.load("swan")))
                .detect(ImageDecoder.decode(picture), SearchOptions.DEFAULTS);
        FrameResult expected = ResultJson.read(ResultJson.toBytes(FrameResult.ok(onTopic.origin(), "any", direct)));
        assertThat(onTopic.detections()).isEqualTo(expected.detections()).hasSize(1);
        assertThat(onTopic.detections().get(0).box().contains(Swans.CELL / 2.0, Swans.CELL / 2.0))
                .isTrue();
        assertThat(onTopic.id()).matches(rig.kafka.topics().frames() + "-\\d-0");
        assertThat(feed).containsExactly(ResultJson.toText(onTopic));
        assertThat(node.stream().frames().fetch(onTopic.id()).await()).isEqualTo(picture);
        assertThatThrownBy(
                        () -> node.stream().frames().fetch(onTopic.id() + "99").await())
                .isInstanceOf(NoSuchElementException.class);
    }

    @Test
    void aNewGroupStartsAtTheOldestFrameAndGoesOnPastUnreadableOnes() throws Exception {
        byte[] picture = Swans.grid(1, 1);
        byte[] giant = "P5 60000 60000 255 x".getBytes(US_ASCII);
        rig.send("dock", List.of(Arrays.copyOf(picture, picture.length / 2), giant, new byte[0], BLANK));
        try (var producer = rig.producer(Map.of())) {
            producer.send(new ProducerRecord<>(rig.kafka.topics().frames(), null, null))
                    .get();
        }

        rig.node();

        List<FrameResult> results = rig.results(5);
        assertThat(results.stream().filter(result -> result.camera() != null).map(FrameResult::status))
                .containsExactly(Status.FAILED, Status.FAILED, Status.FAILED, Status.OK);
        assertThat(results)
                .filteredOn(result -> result.status() == Status.FAILED)
                .hasSize(4);
        assertThat(results)
                .extracting(FrameResult::error)
                .anyMatch(error -> error != null && error.contains("60000x60000"));
    }

    @Test
    void framesOfAnAbortedTransactionGetNoResultAndLeaveNoLag() throws Exception {
        Service node = rig.node();
        try (var producer = rig.producer(Map.of("transactional.id", rig.kafka.group()))) {
            producer.initTransactions();
            for (String camera : List.of("aborted", "committed")) {
                producer.beginTransaction();
                producer.send(new ProducerRecord<>(rig.kafka.topics().frames(), 0, camera.getBytes(UTF_8), BLANK))
                        .get();
                if (camera.equals("aborted")) {
                    producer.abortTransaction();
                } else {
                    producer.commitTransaction();
                }
            }
        }

        assertThat(rig.results(1)).extracting(FrameResult::camera).containsExactly("committed");
        try (var admin = rig.admin()) {
            Rig.await()
                    .until(
                            () -> admin
                                    .listConsumerGroupOffsets(rig.kafka.group())
                                    .partitionsToOffsetAndMetadata()
                                    .get()
                                    .values()
                                    .stream()
                                    .anyMatch(at -> at.offset() == 4));
        }
        Rig.await().until(() -> node.stream().monitor().overview().lag() == 0);
    }

    @Test
    void aFrameOfFiveMegabytesPassesOnTopicsThatWeCreate() throws Exception {
        rig.node();
        byte[] header = "P6 1400 1250 255\n".getBytes(US_ASCII);

        rig.send("dock", List.of(Arrays.copyOf(header, header.length + 1400 * 1250 * 3)));

        assertThat(requireNonNull(rig.results(1).get(0).findings()).width()).isEqualTo(1400);
    }

    @Test
    void elsewhereTheErrorNamesItsSizeAndTheSetting() throws Exception {
        rig.createTopic(rig.kafka.topics().frames(), Map.of("max.message.bytes", "1048588"));

        assertThatThrownBy(() -> rig.send("dock", List.of(new byte[5_000_000])))
                .isInstanceOf(IOException.class)
                .hasMessageContainingAll("5000000 bytes", "max.message.bytes");
    }

    @Test
    void aResultTooLargeForTheTopicIsCutDownAndKeepsItsPlace() throws Exception {
        byte[] flock = Swans.grid(4, 3);
        Findings all = Detector.of(List.of(BuiltInModels.load("swan")))
                .detect(ImageDecoder.decode(flock), SearchOptions.DEFAULTS);
        int limit = ResultJson.toBytes(FrameResult.ok(FrameResult.Origin.of(""), "", all)).length / 2;
        rig.createTopic(rig.kafka.topics().detections(), Map.of("max.message.bytes", String.valueOf(limit)));
        rig.send("lake", List.of(BLANK, flock, BLANK, BLANK));
        rig.send("x".repeat(limit), List.of(BLANK));

        Service node = rig.node();

        List<FrameResult> results = rig.results(5);
        assertThat(Rig.frameIds(results, "lake")).isEqualTo(Rig.upTo(4));
        assertThat(results)
                .filteredOn(result -> !result.detections().isEmpty())
                .singleElement()
                .matches(result -> requireNonNull(result.findings()).truncated());
        assertThat(results).extracting(FrameResult::status).containsOnlyOnce(Status.FAILED);
        assertThat(Rig.metric(node, "shapestream.results.shortened")).isEqualTo(2);
    }

    @Test
    void eachCameraIsSearchedWithItsOwnOptions() throws Exception {
        rig.node(Map.of("cameras.left.region", List.of(0, 0, Swans.CELL, Swans.CELL)), StageListener.NONE);

        rig.send("left", List.of(Swans.grid(2, 1)));
        rig.send("whole", List.of(Swans.grid(2, 1)));

        assertThat(rig.results(2).stream()
                        .map(result -> result.camera() + result.detections().size()))
                .containsExactlyInAnyOrder("left1", "whole2");
    }

    @Test
    void aSpreadCameraUsesEveryPartition() throws Exception {
        rig.node();
        try (FrameSender sender = FrameSender.open(rig.kafka)) {
            for (int i = 0; i < Rig.PARTITIONS; i++) {
                sender.spread("fast", null, BLANK);
            }
            sender.flush();
        }

        assertThat(rig.results(Rig.PARTITIONS)).allMatch(result -> result.id().endsWith("-0"));
    }

    @Test
    void resultsThatLeaveTogetherStillFitATopicOfSmallRecords() throws Exception {
        rig.createTopic(rig.kafka.topics().detections(), Map.of("max.message.bytes", "1000"));
        rig.send("dock", nCopies(300, BLANK));

        Service node = rig.node();

        assertThat(Rig.frameIds(rig.results(300), "dock")).isEqualTo(Rig.upTo(300));
        assertThat(Rig.metric(node, "shapestream.results.shortened")).isZero();
    }

    @Test
    void theFeedGivesEveryResultFromEachSubscriptionOnAndNoEarlierOne() throws Exception {
        ResultFeed feed = rig.node().stream().feed();
        int frames = 20;
        for (int visit = 1; visit <= 3; visit++) {
            rig.send("unwatched", nCopies(frames, BLANK));
            rig.results((2 * visit - 1) * frames);
            List<FrameResult> seen = new CopyOnWriteArrayList<>();

            Runnable leave = feed.subscribe(entry -> seen.add(entry.result()));
            rig.send("watched", nCopies(frames, BLANK));

            Rig.await().until(() -> Rig.frameIds(seen, "watched").size() == frames);
            leave.run();
            assertThat(seen).hasSize(frames);
        }
    }
}
