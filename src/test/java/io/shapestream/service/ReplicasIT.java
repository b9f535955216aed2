package io.shapestream.service;

import static io.shapestream.service.Rig.BLANK;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Collections.nCopies;
import static org.assertj.core.api.Assertions.assertThat;

import io.shapestream.detection.FrameResult;
import io.shapestream.kafka.BrokerSettings;
import io.shapestream.kafka.EmbeddedBroker;
import io.shapestream.load.Traffic;
import io.shapestream.pipeline.Monitor;
import io.shapestream.pipeline.Monitor.Check;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A cluster of two brokers that hold a replica each, and lose one. */
class ReplicasIT {
    private static final List<String> CAMERAS = Traffic.camerasApart(Rig.PARTITIONS);
    private static final int FRAMES = 50;

    @TempDir
    Path folder;

    @Test
    @SuppressWarnings("try") // the second broker only has to be there
    void withTooFewReplicasForResultsANodeSaysSoAndLosesNothing() throws Exception {
        int port = BrokerIT.freePort();
        String controller = "127.0.0.1:" + BrokerIT.freePort();
        String listeners = "PLAINTEXT://127.0.0.1:" + port + ",CONTROLLER://" + controller;
        try (EmbeddedBroker first = start("first", port, controller, Map.of("listeners", listeners));
                Rig rig = new Rig(first.address())) {
            Service node;
            try (EmbeddedBroker unused = startSecond(controller)) {
                rig.createTopic(rig.kafka.topics().detections(), Map.of("min.insync.replicas", "2"));
                node = rig.node();
                sendFromEveryCamera(rig);
                rig.results(FRAMES * CAMERAS.size());
            }
            sendFromEveryCamera(rig);

            Monitor monitor = node.stream().monitor();
            Rig.await()
                    .until(() -> monitor.readiness().stream()
                            .anyMatch(check -> !check.up() && check.detail().contains("min.insync.replicas")));
            assertThat(monitor.liveness()).allMatch(Check::up);

            try (EmbeddedBroker unused = startSecond(controller)) {
                List<FrameResult> results = rig.results(2 * FRAMES * CAMERAS.size());
                assertThat(results).extracting(FrameResult::id).doesNotHaveDuplicates();
                assertThat(node.awaitReady(Rig.PATIENCE)).isTrue();
                node.close();
            }
        }
    }

    private static void sendFromEveryCamera(Rig rig) throws IOException {
        for (String camera : CAMERAS) {
            rig.send(camera, nCopies(FRAMES, BLANK));
        }
    }

    /** A broker with no controller of its own, which joins the first one's cluster. */
    private EmbeddedBroker startSecond(String controller) throws IOException {
        Path identity = Files.createDirectories(folder.resolve("second/logs")).resolve("meta.properties");
        if (!Files.exists(identity)) {
            String firsts = Files.readString(folder.resolve("first/logs/meta.properties"), UTF_8);
            Files.writeString(identity, firsts.replace("node.id=1", "node.id=2").replaceAll("directory.id=.*", ""));
        }
        int port = BrokerIT.freePort();
        return start(
                "second",
                port,
                controller,
                Map.of("node.id", "2", "process.roles", "broker", "listeners", "PLAINTEXT://127.0.0.1:" + port));
    }

    private EmbeddedBroker start(String name, int port, String controller, Map<String, String> own) throws IOException {
        Map<String, String> properties = new HashMap<>(own);
        properties.put("controller.quorum.voters", "1@" + controller);
        properties.put("default.replication.factor", "2");
        properties.put("offsets.topic.replication.factor", "2");
        return EmbeddedBroker.start(new BrokerSettings(port, folder.resolve(name), 256, properties));
    }
}
