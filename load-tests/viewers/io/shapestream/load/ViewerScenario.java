package io.shapestream.load;

import static io.shapestream.load.Bench.PARTITIONS;
import static io.shapestream.load.Report.format;

import io.shapestream.kafka.KafkaSettings;
import java.io.IOException;
import org.awaitility.core.ConditionTimeoutException;

/** What a thousand viewers of the feed cost a node. It is pinned to a core, so the feed cannot hide on another. */
final class ViewerScenario {

    private static final int READING = 900;
    private static final int STALLED = 100;

    /** These fill a socket's buffer, which Linux lets grow to 4 MB, and then the feed's own allowance. */
    private static final int STALLING_RESULTS = 5000;

    private ViewerScenario() {}

    static void viewers(Bench bench) throws Exception {
        KafkaSettings stream = bench.cluster().newStream(PARTITIONS);
        // Whatever the frames show, each result then has one outline, and is about 2 kB.
        Node node = bench.cluster()
                .serveOnCore(stream, ScaleScenarios.firstTwoCores().get(0), "--min-score", "0", "--max-count", "1");
        try (Traffic traffic = new Traffic(stream, PARTITIONS, bench.images())) {
            double estimate = outlastTheStalled(bench, node, traffic);
            int frames = bench.frames(estimate, 4);
            Rounds rounds = new Rounds();
            while (rounds.wantsMore()) {
                awaitViewers(node, 0);
                double alone = traffic.drainRate(frames);
                try (Crowd crowd = gather(node)) {
                    rounds.add(traffic.drainRate(frames), alone);
                    Await.until("every result", () -> crowd.readersWith(frames) == READING);
                }
            }
            bench.report().count("viewers", traffic);
            bench.report()
                    .note(
                            "throughput with 1,000 viewers against none (target: 90%)",
                            format("%.0f%%", 100 * rounds.ratio()), rounds.detail());
        }
    }

    /** Runs for long enough that the stalled viewers' queues reach their limit. Returns the frames a second. */
    private static double outlastTheStalled(Bench bench, Node node, Traffic traffic) throws Exception {
        try (Crowd crowd = gather(node)) {
            double rate = 0;
            double mostDirect = 0;
            while (traffic.sent() < STALLING_RESULTS * bench.scale()) {
                rate = traffic.saturate(bench.seconds(8));
                mostDirect = Math.max(mostDirect, node.metric("jvm_buffer_memory_used_bytes", "direct"));
            }
            bench.report()
                    .check(
                            "1,000 viewers, 100 of them stalled: the rest get every result",
                            everyoneHas(crowd, traffic.sent()),
                            format(
                                    "%d of %d had all %d; %.0f stalled ones cut off; at most %.0f MB of direct memory",
                                    crowd.readersWith(traffic.sent()),
                                    READING,
                                    traffic.sent(),
                                    node.metric("shapestream_feed_stalled_total", ""),
                                    mostDirect / (1 << 20)));
            return rate;
        }
    }

    private static Crowd gather(Node node) throws IOException {
        Crowd crowd = new Crowd(node.awaitReady(), READING, STALLED);
        awaitViewers(node, READING + STALLED);
        return crowd;
    }

    private static void awaitViewers(Node node, int count) {
        Await.until(count + " viewers", () -> node.metric("shapestream_feed_viewers", "") == count);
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
