package io.shapestream.load;

import static io.shapestream.load.Bench.PARTITIONS;
import static io.shapestream.load.Report.format;

import io.shapestream.detection.FrameResult.Status;
import io.shapestream.kafka.KafkaSettings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;

/** What a node holds on to. */
final class MemoryScenarios {
    private static final List<String> SMALL_HEAP = List.of("-Xmx512m", "-XX:+ExitOnOutOfMemoryError");
    private static final double MEGABYTE = 1 << 20;
    private static final int SOAK_ROUNDS = 10;

    private MemoryScenarios() {}

    /** Twelve cameras send a backlog of 1080p frames at once. */
    static void largeFrames(Bench bench) throws Exception {
        KafkaSettings stream = bench.cluster().newStream(PARTITIONS);
        Node node = bench.cluster().serve(stream, SMALL_HEAP);
        node.awaitReady();
        try (Traffic traffic = new Traffic(stream, PARTITIONS, Images.resized(bench.images(), 1920, 1080))) {
            traffic.burst(bench.frames(30, 12));
            Await.until("a quarter of the results", () -> 4 * traffic.tally().received() >= traffic.sent());
            double heap = liveHeap(node);
            bench.report().count("1080p", traffic);
            bench.report()
                    .check(
                            "1080p streams in a 512 MB heap",
                            traffic.tally().count(Status.OK) == traffic.sent(),
                            format("%.0f MB live with the backlog waiting", heap));
        }
    }

    /** Twenty minutes at full load, on frames of many sizes, some broken, with viewers and HTTP requests coming and going. */
    @SuppressWarnings("try") // a viewer only has to be there
    static void soak(Bench bench) throws Exception {
        KafkaSettings stream = bench.cluster().newStream(PARTITIONS);
        Node node = bench.cluster().serve(stream, SMALL_HEAP);
        List<byte[]> images = ofManySizes(bench.images());
        Map<String, List<Double>> series = new LinkedHashMap<>();
        try (Traffic traffic = new Traffic(stream, 4, images)) {
            for (int round = 0; round < SOAK_ROUNDS; round++) {
                for (int visit = 0; visit < 5; visit++) {
                    try (Viewer unused = Viewer.of(node)) {
                        SpeedScenarios.post(node.awaitReady(), images.get((5 * round + visit) % images.size()));
                        traffic.saturate(bench.seconds(16));
                    }
                    traffic.saturate(bench.seconds(8));
                }
                sample(node)
                        .forEach((name, value) -> series.computeIfAbsent(name, none -> new ArrayList<>())
                                .add(value));
            }
            bench.report().count("soak", traffic);
        }
        series.forEach((name, values) -> {
            // The first rounds fill caches and buffers; the last three must add little to the three before.
            double middle = Collections.max(values.subList(SOAK_ROUNDS - 6, SOAK_ROUNDS - 3));
            double end = Collections.max(values.subList(SOAK_ROUNDS - 3, SOAK_ROUNDS));
            String all = values.stream().map(value -> format("%.0f", value)).collect(Collectors.joining(" "));
            bench.report().check(name + " level off", end <= 1.05 * middle + 2, all);
        });
    }

    private static List<byte[]> ofManySizes(List<byte[]> images) throws IOException {
        Random random = new Random(1);
        List<byte[]> sized = new ArrayList<>(Images.resized(images.subList(0, 1), 1920, 1080));
        for (int i = 0; i < 200; i++) {
            double side = 64 * Math.pow(18, random.nextDouble());
            double stretch = Math.sqrt(0.5 + 1.5 * random.nextDouble());
            byte[] image = images.get(i % images.size());
            sized.addAll(Images.resized(List.of(image), (int) (side * stretch), (int) (side / stretch)));
        }
        sized.add(Arrays.copyOf(images.get(0), images.get(0).length / 2));
        sized.add(new byte[0]);
        Collections.shuffle(sized, random);
        return sized;
    }

    private static Map<String, Double> sample(Node node) throws IOException, InterruptedException {
        Map<String, Double> sample = new LinkedHashMap<>();
        sample.put("megabytes of heap after a collection", liveHeap(node));
        sample.put("megabytes of direct memory", node.metric("jvm_buffer_memory_used_bytes", "direct") / MEGABYTE);
        sample.put("megabytes resident", residentKilobytes(node) / 1024);
        sample.put("threads", node.metric("jvm_threads_live_threads", ""));
        sample.put("open files", node.metric("process_files_open_files", ""));
        return sample;
    }

    private static double liveHeap(Node node) throws IOException, InterruptedException {
        new ProcessBuilder(
                        Child.tool("jcmd"),
                        String.valueOf(node.child().process().pid()),
                        "GC.run")
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .start()
                .waitFor();
        return node.metric("jvm_memory_used_bytes", "area=\"heap\"") / MEGABYTE;
    }

    /** It includes the native memory that no JVM meter sees. */
    private static double residentKilobytes(Node node) throws IOException {
        return Files.readAllLines(Path.of("/proc/" + node.child().process().pid() + "/status")).stream()
                .filter(line -> line.startsWith("VmRSS:"))
                .mapToDouble(line -> Double.parseDouble(line.replaceAll("\\D", "")))
                .sum();
    }
}
