package io.shapestream.load;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.apache.kafka.common.utils.Utils;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Runs the chosen scenarios against one broker, and prints the report. Exits with 1 if a floor is missed. */
@Command(name = "load-tests/run", description = "Load tests of the stream, with real processes on loopback.")
public final class LoadTests implements Callable<Integer> {
    private static final long MOST_MINUTES_A_SCENARIO = 45;
    private static final List<String> TIMED =
            List.of("resume", "interfaces", "live", "join", "two-nodes", "eight-nodes");
    private static final Map<String, Scenario> SCENARIOS = new LinkedHashMap<>();

    static {
        SCENARIOS.put("resume", FaultScenarios::resume);
        SCENARIOS.put("interfaces", SpeedScenarios::interfaces);
        SCENARIOS.put("live", SpeedScenarios::live);
        SCENARIOS.put("join", ScaleScenarios::join);
        SCENARIOS.put("two-nodes", ScaleScenarios::twoNodes);
        SCENARIOS.put("eight-nodes", ScaleScenarios::eightNodes);
        SCENARIOS.put("viewers", ViewerScenario::viewers);
        SCENARIOS.put("1080p", MemoryScenarios::largeFrames);
        SCENARIOS.put("faults", FaultScenarios::faults);
        SCENARIOS.put("soak", MemoryScenarios::soak);
    }

    @Parameters(
            paramLabel = "SCENARIO",
            description =
                    "resume, interfaces, live, join, two-nodes, eight-nodes, viewers, 1080p, faults, soak; timed for the first"
                            + " six; all. Default: all but soak.")
    List<String> names = new ArrayList<>();

    @Option(names = "--frames", paramLabel = "DIR", description = "JPEG files to send (default: the demo's scenes).")
    @Nullable
    Path frames;

    @Option(names = "--scale", paramLabel = "X", description = "Multiplies durations and counts; 0.1 for a trial.")
    double scale = 1;

    @Option(names = "--launcher", hidden = true)
    @Nullable
    Path launcher;

    @Option(names = "--work", hidden = true)
    Path work = Path.of("target", "load-tests");

    @Option(names = "--help", usageHelp = true, description = "Show this help.")
    boolean help;

    private interface Scenario {
        void run(Bench bench) throws Exception;
    }

    public static void main(String[] args) {
        System.setProperty("java.awt.headless", "true");
        System.setProperty("org.slf4j.simpleLogger.defaultLogLevel", "error");
        System.exit(new CommandLine(new LoadTests()).execute(args));
    }

    @Override
    public Integer call() throws IOException, InterruptedException {
        List<String> chosen = chosen();
        if (!SCENARIOS.keySet().containsAll(chosen)) {
            System.err.println("the scenarios are " + SCENARIOS.keySet() + ", timed and all");
            return 2;
        }
        Path folder = Files.createTempDirectory(Files.createDirectories(work), "run-");
        Report report = new Report();
        List<byte[]> images = frames == null ? Images.drawn() : Images.read(frames);
        Runtime.getRuntime()
                .addShutdownHook(
                        new Thread(() -> ProcessHandle.current().children().forEach(ProcessHandle::destroyForcibly)));
        try (Cluster cluster = new Cluster(folder, launcher)) {
            for (String name : chosen) {
                run(name, new Bench(cluster, images, scale, report));
                cluster.killNodes();
            }
        } finally {
            Utils.delete(folder.resolve("broker").toFile());
            Utils.delete(folder.resolve("images").toFile());
        }
        Files.writeString(folder.resolve("report.md"), report.text());
        System.out.print(report.text());
        System.err.println("The report and every process's log are in " + folder);
        return report.passed() ? 0 : 1;
    }

    private List<String> chosen() {
        List<String> chosen = new ArrayList<>();
        for (String name : names) {
            chosen.addAll(name.equals("all") ? SCENARIOS.keySet() : name.equals("timed") ? TIMED : List.of(name));
        }
        return names.isEmpty()
                ? SCENARIOS.keySet().stream()
                        .filter(name -> !name.equals("soak"))
                        .toList()
                : chosen;
    }

    private static void run(String name, Bench bench) throws InterruptedException {
        System.err.println("Running " + name);
        long start = System.nanoTime();
        FutureTask<Boolean> scenario = new FutureTask<>(() -> {
            Objects.requireNonNull(SCENARIOS.get(name)).run(bench);
            return true;
        });
        new Thread(scenario, name).start();
        try {
            scenario.get((long) Math.ceil(MOST_MINUTES_A_SCENARIO * Math.max(1, bench.scale())), TimeUnit.MINUTES);
        } catch (ExecutionException | TimeoutException e) {
            scenario.cancel(true);
            bench.report()
                    .check(
                            name + " ran to its end",
                            false,
                            e.toString().lines().findFirst().orElse(""));
        }
        System.err.println(name + " took " + TimeUnit.NANOSECONDS.toSeconds(System.nanoTime() - start) + " s");
    }
}
