package io.shapestream.load;

import static io.shapestream.load.Bench.PARTITIONS;
import static io.shapestream.load.Report.format;

import io.shapestream.kafka.KafkaSettings;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.FutureTask;

/** What survives when processes die. */
final class FaultScenarios {
    private static final int FRAMES = 20_000;
    private static final int FAULTS = 20;
    private static final double RATE = 50;

    private FaultScenarios() {}

    /** Joins, kill -9 of the oldest node, and broker restarts by SIGKILL and SIGTERM, all while frames keep coming. */
    static void faults(Bench bench) throws Exception {
        Cluster cluster = bench.cluster();
        KafkaSettings stream = cluster.newStream(PARTITIONS);
        int frames = (int) (FRAMES * bench.scale());
        int faults = Math.max(5, (int) (FAULTS * bench.scale()));
        Deque<Node> nodes =
                new ArrayDeque<>(List.of(cluster.serve(stream, List.of()), cluster.serve(stream, List.of())));
        Node.awaitBalance(List.copyOf(nodes), PARTITIONS);
        try (Traffic traffic = new Traffic(stream, PARTITIONS, bench.images())) {
            FutureTask<Double> sending = inBackground(traffic, frames, RATE);
            for (int fault = 0; fault < faults; fault++) {
                traffic.awaitReceived((int) ((fault + 0.5) * frames / faults));
                switch (fault % 5) {
                    case 0, 2 -> nodes.add(cluster.serve(stream, List.of()));
                    case 1, 3 -> {
                        nodes.getLast().awaitReady();
                        nodes.remove().child().kill();
                    }
                    default -> cluster.restartBroker(fault % 10 == 4);
                }
            }
            sending.get();
            traffic.awaitAll();
            for (Node node : nodes) { // a repeat could still be on its way
                Await.until("no lag", () -> node.metric("shapestream_lag_frames", "") == 0);
                node.child().terminate();
            }
            bench.report().count("faults", traffic);
            bench.report()
                    .figure(
                            "frames repeated through " + faults + " node kills, joins and broker restarts",
                            100.0 * traffic.tally().repeats() / frames,
                            2,
                            0.2,
                            "%.2f%%",
                            format("%d frames at %.0f a second", frames, RATE));
        }
    }

    /** From kill -9 until every camera of the dead node has a result from the other. */
    static void resume(Bench bench) throws Exception {
        KafkaSettings stream = bench.cluster().newStream(PARTITIONS);
        List<Node> nodes = List.of(
                bench.cluster().serve(stream, List.of()), bench.cluster().serve(stream, List.of()));
        Node.awaitBalance(nodes, PARTITIONS);
        try (Traffic traffic = new Traffic(stream, PARTITIONS, bench.images())) {
            traffic.paced(10 * PARTITIONS, RATE);
            traffic.awaitAll();
            List<String> orphans = traffic.camerasOf(nodes.get(0));
            long killed = System.currentTimeMillis();
            nodes.get(0).child().kill();
            traffic.burst(PARTITIONS);
            bench.report().count("resume", traffic);
            List<Long> times = new ArrayList<>();
            traffic.tally().arrivals().stream()
                    .filter(arrival -> orphans.contains(arrival.camera()))
                    .forEach(arrival -> times.add(arrival.millis()));
            double seconds = (Collections.max(times) - killed) / 1000.0;
            bench.report()
                    .figure(
                            "a killed node's partitions resume",
                            seconds,
                            15,
                            7,
                            "%.1f s",
                            orphans.size() + " partitions");
        }
    }

    static FutureTask<Double> inBackground(Traffic traffic, int frames, double perSecond) {
        FutureTask<Double> sending = new FutureTask<>(() -> traffic.paced(frames, perSecond));
        Thread thread = new Thread(sending, "cameras");
        thread.setDaemon(true);
        thread.start();
        return sending;
    }
}
