package io.shapestream.service;

import static org.assertj.core.api.Assertions.assertThat;

import io.shapestream.detection.FrameResult.Status;
import io.shapestream.kafka.KafkaSettings;
import io.shapestream.load.Cluster;
import io.shapestream.load.Images;
import io.shapestream.load.Node;
import io.shapestream.load.Tally;
import io.shapestream.load.Traffic;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Real processes, stopped in the middle of a backlog. */
@DisabledOnOs(OS.WINDOWS)
class SignalsIT {
    private static final int FRAMES = 3000;

    @Test
    void sigtermRepeatsNothingAndKillLosesNothing(@TempDir Path folder) throws Exception {
        try (Cluster cluster = new Cluster(folder, null)) {
            KafkaSettings stream = cluster.newStream(4);
            try (Traffic traffic = new Traffic(stream, 4, Images.BLANK)) {
                Tally tally = traffic.tally();
                traffic.burst(FRAMES);

                Node terminated = cluster.serve(stream, Cluster.QUICK_START, "--model", "swan");
                Rig.await().until(() -> tally.received() > 0);
                terminated.child().terminate();
                assertThat(terminated.child().log()).contains("Stopped").doesNotContain("WARN ", "ERROR");

                Node killed = cluster.waitingNode(stream, 5);
                Rig.await().until(() -> nodes(tally) == 2);
                assertThat(tally.repeats()).isZero();
                killed.child().kill();

                cluster.waitingNode(stream, 0);
                assertThat(traffic.awaitAll()).isZero();
                assertThat(nodes(tally)).isEqualTo(3);
                assertThat(tally.outOfOrder()).isZero();
            }
        }
    }

    @Test
    void aNodeThatWasFrozenPastItsSessionRejoinsAndNoFrameIsLostOrFailed(@TempDir Path folder) throws Exception {
        try (Cluster cluster = new Cluster(folder, null)) {
            KafkaSettings stream = cluster.newStream(4);
            List<Node> nodes = List.of(cluster.waitingNode(stream, 10), cluster.waitingNode(stream, 10));
            Node.awaitBalance(nodes, 4);
            try (Traffic traffic = new Traffic(stream, 4, Images.BLANK)) {
                traffic.burst(400);
                Rig.await().until(() -> nodes(traffic.tally()) == 2);

                nodes.get(0).child().freeze();
                assertThat(traffic.awaitAll()).isZero();
                nodes.get(0).child().thaw();
                Node.awaitBalance(nodes, 4);
                traffic.burst(100);

                assertThat(traffic.awaitAll()).isZero();
                assertThat(traffic.tally().count(Status.OK)).isEqualTo(500);
                assertThat(traffic.tally().outOfOrder()).isZero();
            }
        }
    }

    @Test
    void sigtermWithNoBrokerEndsCleanly(@TempDir Path folder) throws Exception {
        try (Cluster cluster = new Cluster(folder, null)) {
            KafkaSettings stream = cluster.newStream(4);
            Node node = cluster.waitingNode(stream, 50);
            try (Traffic traffic = new Traffic(stream, 4, Images.BLANK)) {
                traffic.burst(400);
                Rig.await().until(() -> traffic.tally().received() > 0);
            }
            cluster.broker().kill();
            Rig.await().until(() -> node.child().log().contains("unacknowledged"));

            node.child().terminate();

            assertThat(node.child().log()).doesNotContain("did not let go", "RejectedExecutionException");
        }
    }

    private static long nodes(Tally tally) {
        return tally.arrivals().stream().map(Tally.Arrival::node).distinct().count();
    }
}
