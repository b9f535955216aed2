package io.shapestream.load;

import static io.shapestream.load.Bench.PARTITIONS;
import static io.shapestream.load.Report.format;

import io.shapestream.kafka.KafkaSettings;
import java.io.IOException;
import java.net.URI;
import java.time.Duration;
import org.awaitility.core.ConditionTimeoutException;

/** What a thousand viewers of the feed cost a node. It is pinned to a core, so the feed cannot hide on another. */
final class ViewerScenario {

    private static final int READING = 900;
    private static final int STALLED = 100;

    private ViewerScenario() {}

    private record Phase(double framesASecond, double cpuMillisAFrame) {}

    static void viewers(Bench bench) throws Exception {
        KafkaSettings stream = bench.cluster().newStream(PARTITIONS);
        Node node = bench.cluster()
                .serveOnCore(stream, ScaleScenarios.firstTwoCores().get(0));
        URI page = node.awaitReady();
        try (Traffic traffic = new Traffic(stream, PARTITIONS, bench.images())) {
            int frames;
            try (Crowd warmingUp = new Crowd(page, READING, 0)) {
                frames = bench.frames(traffic.saturate(bench.warmUp().multipliedBy(2)), 15);
                everyoneHas(warmingUp, traffic.sent());
            }
            Phase before = drain(node, traffic, frames);
            Phase watched = watched(bench, node, traffic, 4 * frames);
            Phase after = drain(node, traffic, frames);

            double alone = (before.framesASecond() + after.framesASecond()) / 2;
            double cpuAlone = (before.cpuMillisAFrame() + after.cpuMillisAFrame()) / 2;
            bench.report().count("viewers", traffic);
            bench.report()
                    .note(
                            "throughput with 1,000 viewers against none (target: 90%)",
                            format("%.0f%%", 100 * watched.framesASecond() / alone),
                            format(
                                    "%.1f and %.1f frames a second; %.1f and %.1f ms of the node's CPU a frame",
                                    watched.framesASecond(), alone, watched.cpuMillisAFrame(), cpuAlone));
        }
    }

    private static Phase watched(Bench bench, Node node, Traffic traffic, int frames) throws Exception {
        Await.until("an empty feed", () -> node.metric("shapestream_feed_viewers", "") == 0);
        try (Crowd crowd = new Crowd(node.awaitReady(), READING, STALLED)) {
            Await.until("every viewer", () -> node.metric("shapestream_feed_viewers", "") == READING + STALLED);
            Phase phase = drain(node, traffic, frames);
            bench.report()
                    .check(
                            "1,000 viewers, 100 of them stalled: the rest get every result",
                            everyoneHas(crowd, frames),
                            format(
                                    "%d of %d had all %d; %.0f stalled ones cut off; %.0f MB of direct memory",
                                    crowd.readersWith(frames),
                                    READING,
                                    frames,
                                    node.metric("shapestream_feed_stalled_total", ""),
                                    node.metric("jvm_buffer_memory_used_bytes", "direct") / (1 << 20)));
            return phase;
        }
    }

    private static Phase drain(Node node, Traffic traffic, int frames) throws IOException {
        Duration cpuBefore = node.child().cpuTime();
        double rate = traffic.drainRate(frames);
        return new Phase(rate, (double) node.child().cpuTime().minus(cpuBefore).toMillis() / frames);
    }

    private static boolean everyoneHas(Crowd crowd, int results) {
        try {
            Await.until("every result", () -> crowd.readersWith(results) == READING);
            return true;
        } catch (ConditionTimeoutException missing) {
            return false;
        }
    }
}
