package io.shapestream.load;

import static io.shapestream.load.Bench.PARTITIONS;
import static io.shapestream.load.Report.format;
import static io.shapestream.load.Viewer.percentile;

import io.shapestream.kafka.KafkaSettings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** What more nodes bring. */
final class ScaleScenarios {
    private static final int NODES = 8;
    private static final long WAIT_MILLIS = 50;
    private static final double JOIN_RATE = 30;

    private ScaleScenarios() {}

    /**
     * Real computing, each node pinned to a core. A node is alone when only its own cameras send. On two cores the
     * broker then has a core to itself, and otherwise takes its share from the pair.
     */
    static void twoNodes(Bench bench) throws Exception {
        KafkaSettings stream = bench.cluster().newStream(PARTITIONS);
        List<Node> nodes = new ArrayList<>();
        for (String core : firstTwoCores()) {
            nodes.add(bench.cluster().serveOnCore(stream, core));
        }
        Node.awaitBalance(nodes, PARTITIONS);
        try (Traffic traffic = new Traffic(stream, PARTITIONS, bench.images())) {
            // A pinned node compiles on the core that it computes on, so it takes longer to warm.
            double estimate = traffic.saturate(bench.warmUp().multipliedBy(2));
            int each = bench.frames(estimate / 2, 3);
            Rounds rounds = new Rounds();
            while (rounds.wantsMore()) {
                double first = traffic.drainRate(each, traffic.camerasOf(nodes.get(0)));
                double both = traffic.drainRate(2 * each);
                double second = traffic.drainRate(each, traffic.camerasOf(nodes.get(1)));
                rounds.add(both, (first + second) / 2);
            }
            bench.report().count("two nodes", traffic);
            bench.report()
                    .figure("two nodes against one, a core each", rounds.ratio(), 1.6, 1.9, "%.2fx", rounds.detail());
        }
    }

    /** A second node joins one that serves 30 frames a second in live mode. Each has a core, as if it had a machine. */
    static void join(Bench bench) throws Exception {
        KafkaSettings stream = bench.cluster().newStream(PARTITIONS);
        List<String> cores = firstTwoCores();
        Node first = bench.cluster().serveOnCore(stream, cores.get(0), "--mode", "live");
        try (Viewer viewer = Viewer.of(first);
                Traffic traffic = new Traffic(stream, PARTITIONS, bench.images())) {
            traffic.paced(bench.frames(JOIN_RATE, 30), JOIN_RATE);
            int from = traffic.sent();
            Node second = bench.cluster().serveOnCore(stream, cores.get(1), "--mode", "live");
            while (traffic.camerasOf(second).isEmpty()
                    && second.child().process().isAlive()) {
                traffic.paced(PARTITIONS, JOIN_RATE);
            }
            traffic.paced(bench.frames(JOIN_RATE, 15), JOIN_RATE);
            double[] ages = viewer.delays(traffic, from);
            int sent = traffic.sent() - from;
            bench.report().count("join", traffic);
            bench.report()
                    .note(
                            "live mode while a node joins: age of a result, 99th percentile",
                            format("%.0f ms", percentile(ages, 99)),
                            format(
                                    "at most %.0f ms; %d of %d skipped",
                                    percentile(ages, 100), sent - ages.length, sent));
        }
    }

    /** A simulation: the nodes wait in place of computing, so it shows only what sharing the stream costs. */
    static void eightNodes(Bench bench) throws Exception {
        int partitions = 3 * NODES; // twelve would leave four nodes with double the work
        KafkaSettings stream = bench.cluster().newStream(partitions);
        List<Node> nodes = new ArrayList<>();
        for (int i = 0; i < NODES; i++) {
            nodes.add(bench.cluster().waitingNode(stream, WAIT_MILLIS));
        }
        Node.awaitBalance(nodes, partitions);
        double ideal = 1000.0 / WAIT_MILLIS;
        try (Traffic traffic = new Traffic(stream, partitions, Images.BLANK)) {
            traffic.drainRate(bench.frames(NODES * ideal, 5));
            double eight = traffic.drainRate(bench.frames(NODES * ideal, 8));
            while (nodes.size() > 1) {
                nodes.remove(1).child().terminate();
            }
            Node.awaitBalance(nodes, partitions);
            double one = traffic.drainRate(bench.frames(ideal, 6));
            bench.report().count("eight nodes", traffic);
            bench.report()
                    .figure(
                            "8 nodes against one, simulated by a wait of " + WAIT_MILLIS + " ms a frame",
                            eight / one,
                            7,
                            7.8,
                            "%.2fx",
                            format("%.1f and %.1f frames a second; %d partitions", eight, one, partitions));
        }
    }

    /** Of those that this process may use, which Linux lists like "0-1" or "2,5-7". */
    static List<String> firstTwoCores() throws IOException {
        List<String> cores = new ArrayList<>();
        for (String line : Files.readAllLines(Path.of("/proc/self/status"))) {
            if (line.startsWith("Cpus_allowed_list:")) {
                for (String range :
                        line.substring(line.indexOf(':') + 1).strip().split(",", -1)) {
                    String[] ends = range.split("-", -1);
                    for (int core = Integer.parseInt(ends[0]);
                            core <= Integer.parseInt(ends[ends.length - 1]);
                            core++) {
                        cores.add(String.valueOf(core));
                    }
                }
            }
        }
        if (cores.size() < 2) {
            throw new IOException("this scenario needs two cores");
        }
        return cores.subList(0, 2);
    }
}
