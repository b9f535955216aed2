package io.shapestream.load;

import static io.shapestream.load.Bench.PARTITIONS;
import static io.shapestream.load.Report.format;
import static io.shapestream.load.Viewer.percentile;
import static java.nio.charset.StandardCharsets.UTF_8;

import io.shapestream.kafka.KafkaSettings;
import java.io.BufferedReader;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse.BodyHandlers;
import java.nio.file.Files;
import java.nio.file.Path;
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
        double detect = detectRate(bench);
        KafkaSettings stream = bench.cluster().newStream(PARTITIONS);
        Node node = bench.cluster().serve(stream, List.of());
        node.awaitReady();
        try (Traffic traffic = new Traffic(stream, PARTITIONS, bench.images())) {
            double estimate;
            try (Viewer warmingTheFeed = Viewer.of(node)) {
                estimate = traffic.saturate(bench.warmUp(), 4 * PARTITIONS);
                warmingTheFeed.delays(traffic, 0);
            }
            double kafka = throughput(bench, node, traffic, estimate, detect);
            delay(bench, node, traffic, kafka / 2);
            bench.report().count("interfaces", traffic);
        }
        httpRate(bench, node.awaitReady(), bench.seconds(4));
        double http = httpRate(bench, node.awaitReady(), bench.seconds(6));
        bench.report()
                .note(
                        "HTTP, as a share of detect",
                        format("%.0f%%", 100 * http / detect),
                        format("%.1f frames a second", http));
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

    private static double throughput(Bench bench, Node node, Traffic traffic, double estimate, double detect)
            throws IOException {
        int frames = bench.frames(estimate, 12);
        Child broker = bench.cluster().broker();
        Duration nodeBefore = node.child().cpuTime();
        Duration brokerBefore = broker.cpuTime();
        double kafka = traffic.drainRate(frames);
        String detail = format(
                "%.1f against %.1f frames a second on %d cores; CPU a frame: node %.1f ms, broker %.1f ms",
                kafka,
                detect,
                CORES,
                node.child().cpuTime().minus(nodeBefore).toMillis() / (double) frames,
                broker.cpuTime().minus(brokerBefore).toMillis() / (double) frames);
        bench.report()
                .figure("Kafka in to Kafka out, as a share of detect", 100 * kafka / detect, 75, 90, "%.0f%%", detail);
        return kafka;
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

    /** The frames a second of {@code detect} on the same images, after the same warm-up. */
    private static double detectRate(Bench bench) throws IOException {
        Path folder = Files.createDirectories(bench.cluster().folder().resolve("images"));
        List<byte[]> images = bench.images();
        for (int i = 0; i < 15_000 * CORES; i++) {
            Path file = folder.resolve(format("%07d.jpg", i));
            if (i < images.size()) {
                Files.write(file, images.get(i));
            } else {
                Files.createLink(file, folder.resolve(format("%07d.jpg", i % images.size())));
            }
        }
        try (Child detect = bench.cluster().run(List.of("detect", folder.toString()));
                BufferedReader results = detect.process().inputReader(UTF_8)) {
            countLines(results, bench.warmUp(), detect);
            return countLines(results, bench.seconds(8), detect);
        }
    }

    private static double countLines(BufferedReader results, Duration time, Child detect) throws IOException {
        long start = System.nanoTime();
        int lines = 0;
        for (; System.nanoTime() - start < time.toNanos(); lines++) {
            if (results.readLine() == null) {
                throw new IOException("detect ended early:\n" + detect.log());
            }
        }
        return lines * 1e9 / (System.nanoTime() - start);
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
