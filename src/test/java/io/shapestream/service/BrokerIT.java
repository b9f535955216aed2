package io.shapestream.service;

import static io.shapestream.service.Rig.BLANK;
import static java.util.Collections.nCopies;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.shapestream.detection.FrameResult;
import io.shapestream.kafka.BrokerSettings;
import io.shapestream.kafka.EmbeddedBroker;
import io.shapestream.pipeline.Monitor;
import io.shapestream.pipeline.Monitor.Check;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CountDownLatch;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A broker that comes and goes, and the one that runs in-process. */
class BrokerIT {
    @TempDir
    Path folder;

    @Test
    @SuppressWarnings("try") // the broker only has to be there
    void aNodeWaitsForAnAbsentBrokerAndLosesNothingWhenItRestarts() throws Exception {
        BrokerSettings settings = new BrokerSettings(freePort(), folder, 256, Map.of());
        CountDownLatch brokerGone = new CountDownLatch(1);
        try (Rig rig = new Rig("127.0.0.1:" + settings.port())) {
            Service node = rig.launch(Map.of(), (stage, frame) -> brokerGone.await());
            Monitor monitor = node.stream().monitor();
            assertThat(monitor.readiness()).anyMatch(check -> !check.up());

            try (EmbeddedBroker unused = EmbeddedBroker.start(settings)) {
                assertThat(node.awaitReady(Rig.PATIENCE)).isTrue();
                rig.send("dock", nCopies(200, BLANK));
                Rig.await().until(() -> Rig.metric(node, "shapestream.admitted.frames") > 0);
            }
            brokerGone.countDown();
            Rig.await().until(() -> !monitor.readiness().stream().allMatch(Check::up));
            assertThat(monitor.liveness()).allMatch(Check::up);

            try (EmbeddedBroker unused = EmbeddedBroker.start(settings)) {
                List<FrameResult> results = rig.results(200);
                assertThat(Rig.frameIds(results, "dock").stream().distinct()).isEqualTo(Rig.upTo(200));
                assertThat(node.awaitReady(Rig.PATIENCE)).isTrue();
                node.close();
            }
        }
    }

    @Test
    void retentionBoundsTheDiskAndASecondBrokerIsTurnedAway() throws Exception {
        Map<String, String> soon = Map.of(
                "log.segment.bytes", String.valueOf(1 << 20),
                "log.initial.task.delay.ms", "100",
                "log.retention.check.interval.ms", "100",
                "log.segment.delete.delay.ms", "100");
        BrokerSettings settings = new BrokerSettings(freePort(), folder, 2, soon);
        try (EmbeddedBroker broker = EmbeddedBroker.start(settings);
                Rig rig = new Rig(broker.address())) {
            rig.send("dock", nCopies(100, new byte[300_000]));

            Rig.await().ignoreExceptions().until(() -> bytesOfRecords() < 5 << 20);
            assertThatThrownBy(() -> EmbeddedBroker.start(settings)).hasMessageContaining("--kafka-port");
            assertThatThrownBy(() -> EmbeddedBroker.start(new BrokerSettings(0, folder, 2, Map.of())))
                    .hasMessageContaining("--data-dir");
        }
    }

    static int freePort() throws IOException {
        try (ServerSocket socket = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            return socket.getLocalPort();
        }
    }

    private long bytesOfRecords() throws IOException {
        try (Stream<Path> files = Files.walk(folder)) {
            return files.filter(file -> file.getFileName().toString().contains(".log"))
                    .mapToLong(file -> file.toFile().length())
                    .sum();
        }
    }
}
