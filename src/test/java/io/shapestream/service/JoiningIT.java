package io.shapestream.service;

import static io.shapestream.service.Rig.BLANK;
import static java.util.Collections.nCopies;
import static org.assertj.core.api.Assertions.assertThat;

import io.shapestream.detection.FrameResult;
import io.shapestream.load.Traffic;
import io.shapestream.pipeline.Monitor.Check;
import io.shapestream.pipeline.Stage;
import io.shapestream.pipeline.StageListener;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Nodes that join and leave a group. */
class JoiningIT extends OnSharedBroker {
    private static final List<String> CAMERAS = Traffic.camerasApart(Rig.PARTITIONS);

    @Test
    void aNodeOnItsOwnComputesEachFrameOnce() throws Exception {
        rig.send("dock", nCopies(5, BLANK));
        AtomicInteger computed = new AtomicInteger();

        rig.node(Map.of(), (stage, frame) -> computed.addAndGet(stage == Stage.CONTOURS ? 1 : 0));

        assertThat(rig.results(5)).hasSize(5);
        assertThat(computed).hasValue(5);
    }

    @Test
    void aSecondNodeWarmsUpOnOldFramesWhileTheFirstKeepsEveryCamera() throws Exception {
        Service first = rig.node();
        rig.send("dock", nCopies(5, BLANK));
        rig.results(5);
        CountDownLatch warming = new CountDownLatch(1);
        CountDownLatch warm = new CountDownLatch(1);

        Service second = rig.launch(Map.of("pipeline.warmUpMillis", Rig.PATIENCE.toMillis()), (stage, frame) -> {
            warming.countDown();
            warm.await();
        });

        Rig.await().until(() -> warming.getCount() == 0);
        assertThat(second.stream().monitor().readiness())
                .anyMatch(check -> !check.up() && check.detail().contains("warming up"));
        assertThat(second.stream().monitor().liveness()).allMatch(Check::up);
        assertThat(Rig.metric(first, "shapestream.partitions")).isEqualTo(Rig.PARTITIONS);
        warm.countDown();
        Rig.await().until(() -> Rig.metric(second, "shapestream.partitions") == 2);
        assertThat(rig.results(5)).hasSize(5);
    }

    @Test
    void aWarmUpThatHangsEndsOnTime() throws Exception {
        rig.node();
        rig.send("dock", List.of(BLANK));
        rig.results(1);

        Service second =
                rig.node(Map.of("pipeline.warmUpMillis", 500), (stage, frame) -> new CountDownLatch(1).await());

        Rig.await().until(() -> Rig.metric(second, "shapestream.partitions") == 2);
    }

    @ParameterizedTest
    @ValueSource(strings = {"classic", "consumer"})
    void partitionsChangeHandsInABacklogWithNoRepeat(String protocol) throws Exception {
        Map<String, ?> settings = Map.of("kafka.consumer.group.protocol", protocol, "pipeline.warmUpMillis", 0);
        int frames = 200;
        for (String camera : CAMERAS) {
            rig.send(camera, nCopies(frames, BLANK));
        }
        CountDownLatch handedOver = new CountDownLatch(1);
        StageListener slowAtFirst = (stage, frame) -> Thread.sleep(handedOver.getCount() * 25);
        Service first = rig.node(settings, slowAtFirst);

        Service second = rig.node(settings, slowAtFirst);
        Rig.await().until(() -> Rig.metric(second, "shapestream.partitions") == 2);
        first.close();
        handedOver.countDown();

        List<FrameResult> results = rig.results(frames * CAMERAS.size());
        CAMERAS.forEach(camera -> assertThat(Rig.frameIds(results, camera)).isEqualTo(Rig.upTo(frames)));
    }
}
