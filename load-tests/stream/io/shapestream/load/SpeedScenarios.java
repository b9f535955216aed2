package io.shapestream.load;

import static io.shapestream.load.Bench.PARTITIONS;
import static io.shapestream.load.Report.format;
import static io.shapestream.load.Viewer.percentile;

import io.shapestream.kafka.KafkaSettings;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse.BodyHandlers;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;

/** What the service's interfaces cost, beside the computing. The broker and these clients share the node's cores. */
final class SpeedScenarios {
    private static final int CORES = Runtime.getRuntime().availableProcessors();
    private static final int LIVE_CAMERAS = 3;
    private static final int OVERLOAD = 5;

    private SpeedScenarios() {}

    /** Kafka and HTTP against {@code detect}, and the delay at half load, on one warm node. */
    static void interfaces(Bench bench) throws Exception {
        KafkaSettings stream = bench.cluster().newStream(PARTITIONS);
        Node node = bench.cluster().serve(stream, List.of());
        URI page = node.awaitReady();
        try (Traffic traffic = new Traffic(stream, PARTITIONS, bench.images());
                DetectProcess detect = new DetectProcess(bench)) {
            detect.rate(bench.warmUp());
            double estimate;
            try (Viewer warmingTheFeed = Viewer.of(node)) {
                estimate = traffic.saturate(bench.warmUp());
                warmingTheFeed.delays(traffic, 0);
            }
            httpRate(bench, page, bench.seconds(10));
            Rounds kafka = new Rounds();
            Rounds http = new Rounds();
            while (kafka.wantsMore()) {
                double streamed = traffic.drainRate(bench.frames(estimate, 3));
                double direct =
                        detect.rateWithout(List.of(node.child(), bench.cluster().broker()), bench.seconds(2));
                kafka.add(streamed, direct);
                http.add(httpRate(bench, page, bench.seconds(2)), direct);
            }
            bench.report()
                    .figure(
                            "Kafka in to Kafka out, as a share of detect",
                            100 * kafka.ratio(),
                            75,
                            90,
                            "%.0f%%",
                            kafka.detail());
            bench.report().note("HTTP, as a share of detect", format("%.0f%%", 100 * http.ratio()), http.detail());
            delay(bench, node, traffic, kafka.rate() / 2);
            bench.report().count("interfaces", traffic);
        }
    }

    /** Three cameras send five times what one thread can look at. */
    static void live(Bench bench) throws Exception {
        KafkaSettings stream = bench.cluster().newStream(PARTITIONS);
        Node node = bench.cluster().serve(stream, List.of(), "--mode", "live", "--threads", "1");
        try (Viewer viewer = Viewer.of(node);
                Traffic traffic = new Traffic(stream, LIVE_CAMERAS, bench.images())) {
            double rate = 100;
            for (int round = 0; round < 5; round++) { // the node speeds up as it warms, and the cameras follow
                Computing before = Computing.of(node);
                traffic.paced(bench.frames(rate, 4), rate);
                traffic.awaitAll();
                rate = Math.max(100, OVERLOAD * 1000 / Computing.of(node).millisSince(before));
            }
            int first = traffic.sent();
            traffic.paced(bench.frames(rate, 10), rate);
            double[] ages = viewer.delays(traffic, first);
            bench.report().count("live", traffic);
            String detail = format(
                    "median %.0f ms; %.0f frames a second, 1 in %.1f looked at",
                    percentile(ages, 50), rate, (double) (traffic.sent() - first) / ages.length);
            bench.report()
                    .figure(
                            "live mode at 5x overload: age of a result, 99th percentile",
                            percentile(ages, 99),
                            1000,
                            200,
                            "%.0f ms",
                            detail);
        }
    }

    private static void delay(Bench bench, Node node, Traffic traffic, double rate) throws Exception {
        try (Viewer viewer = Viewer.of(node)) {
            traffic.paced(bench.frames(rate, 3), rate);
            traffic.awaitAll();
            Computing before = Computing.of(node);
            int first = traffic.sent();
            traffic.paced(bench.frames(rate, 12), rate);
            double[] delays = viewer.delays(traffic, first);
            double compute = Computing.of(node).millisSince(before);
            String detail = format(
                    "%.1f ms, median %.1f ms, against %.1f ms; %.0f frames a second",
                    percentile(delays, 99), percentile(delays, 50), compute, rate);
            bench.report()
                    .figure(
                            "send to WebSocket at half load, 99th percentile, against a frame's mean compute time",
                            percentile(delays, 99) / compute,
                            4,
                            2,
                            "%.1fx",
                            detail);
        }
    }

    private static double httpRate(Bench bench, URI page, Duration time) throws Exception {
        long start = System.nanoTime();
        Callable<Integer> client = () -> {
            int done = 0;
            for (; System.nanoTime() - start < time.toNanos(); done++) {
                int status = post(page, bench.images().get(done % bench.images().size()));
                if (status != 200) {
                    throw new IOException("POST /api/v1/detect answered " + status);
                }
            }
            return done;
        };
        ExecutorService clients = Executors.newCachedThreadPool();
        try {
            int answers = 0;
            for (Future<Integer> done : clients.invokeAll(new ArrayList<>(Collections.nCopies(2 * CORES, client)))) {
                answers += done.get();
            }
            return answers * 1e9 / (System.nanoTime() - start);
        } finally {
            clients.shutdownNow();
        }
    }

    static int post(URI page, byte[] image) throws IOException, InterruptedException {
        HttpRequest request = HttpRequest.newBuilder(page.resolve("api/v1/detect"))
                .timeout(Await.PATIENCE)
                .POST(HttpRequest.BodyPublishers.ofByteArray(image))
                .build();
        return Node.HTTP.send(request, BodyHandlers.discarding()).statusCode();
    }

    /** A node's own account of the time in its stages, decoding included. */
    private record Computing(double seconds, double frames) {
        static Computing of(Node node) throws IOException, InterruptedException {
            return new Computing(
                    node.metric("shapestream_stage_compute_seconds_sum", ""),
                    node.metric("shapestream_stage_compute_seconds_count", "contours"));
        }

        double millisSince(Computing before) {
            return 1000 * (seconds - before.seconds) / (frames - before.frames);
        }
    }
}
