package io.shapestream.speed;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** The rows measured on whole {@code detect} processes, started by the launcher as a user would. */
final class ProcessSections {
    private static final int STARTS = 7;

    /** Passes over the frames in a steady run. The first half of them warm the process up. */
    private static final int PASSES = 30;

    /** Low, so that there are detections to compare in frames that hold few of the classes. */
    private static final String COMPARED_SCORE = "0.05";

    private final Path launcher;
    private final Frames frames;
    private final String cores;
    private final String oneCore;

    /** {@code results} are the output lines, and {@code arrivals} when each came, in milliseconds from the start. */
    private record Run(List<String> results, List<Double> arrivals, double millis) {
        double steadyMillis() {
            int half = arrivals.size() / 2;
            return (arrivals.get(arrivals.size() - 1) - arrivals.get(half - 1)) / (arrivals.size() - half);
        }
    }

    /** {@code cores} names one or two, as for taskset. */
    ProcessSections(Path root, Frames frames, String cores) {
        this.launcher = root.resolve("shapestream");
        this.frames = frames;
        this.cores = cores;
        this.oneCore = cores.split(",", -1)[0];
    }

    void cores() throws IOException, InterruptedException {
        if (cores.equals(oneCore)) {
            Table.row("detect on two cores against one", "not measured", "this machine has one core");
            return;
        }
        double one = detect(oneCore, Map.of(), List.of(), passes(PASSES)).steadyMillis();
        double two = detect(cores, Map.of(), List.of(), passes(PASSES)).steadyMillis();
        String detail = Table.millis(two) + " a frame against " + Table.millis(one);
        Table.row("detect on two cores against one", Table.times(one / two), detail);
    }

    void start() throws IOException, InterruptedException {
        for (String allowed : cores.equals(oneCore) ? List.of(cores) : List.of(cores, oneCore)) {
            double[] millis = new double[STARTS];
            for (int i = 0; i < STARTS; i++) {
                millis[i] = detect(
                                allowed,
                                Map.of(),
                                List.of(),
                                List.of(frames.paths().get(i)))
                        .millis();
            }
            Arrays.sort(millis);
            Table.row(
                    "detect on one photo, whole process, " + (allowed.equals(oneCore) ? "one core" : "two cores"),
                    Table.millis(millis[STARTS / 2]),
                    "median; from " + Table.millis(millis[0]) + " to " + Table.millis(millis[STARTS - 1]));
        }
    }

    void runtimes() throws IOException, InterruptedException {
        Run usual = onRuntime(Map.of(), PASSES / 2);
        Table.row("JDK " + Runtime.version().feature() + ": a frame", Table.millis(usual.steadyMillis()), "");
        compare("256-bit vectors", usual, Map.of("JAVA_OPTS", "-XX:MaxVectorSize=32"), PASSES / 2);
        compare("128-bit vectors", usual, Map.of("JAVA_OPTS", "-XX:MaxVectorSize=16"), PASSES / 3);
        String other = System.getenv("OTHER_JAVA_HOME");
        if (other == null) {
            Table.row("another JDK", "not measured", "set OTHER_JAVA_HOME");
        } else {
            compare(String.valueOf(Path.of(other).getFileName()), usual, Map.of("JAVA_HOME", other), PASSES / 2);
        }
    }

    private void compare(String name, Run usual, Map<String, String> environment, int passes)
            throws IOException, InterruptedException {
        Run run = onRuntime(environment, passes);
        ObjectMapper json = new ObjectMapper();
        int expected = 0;
        int found = 0;
        int same = 0;
        for (int i = 0; i < frames.paths().size(); i++) {
            JsonNode ours = json.readTree(usual.results().get(i)).path("detections");
            JsonNode theirs = json.readTree(run.results().get(i)).path("detections");
            expected += ours.size();
            found += theirs.size();
            for (JsonNode detection : ours) {
                same += holds(theirs, detection) ? 1 : 0;
            }
        }
        Table.row(
                name + ": time against usual",
                Table.times(run.steadyMillis() / usual.steadyMillis()),
                String.format(
                        Locale.ROOT,
                        "%s; %d of %d detections the same to 0.01 and half a pixel, %d others",
                        Table.millis(run.steadyMillis()),
                        same,
                        expected,
                        found - same));
    }

    private static boolean holds(JsonNode detections, JsonNode wanted) {
        for (JsonNode other : detections) {
            boolean same = other.path("class").equals(wanted.path("class")) && gap(other, wanted, "/score") <= 0.01;
            for (String side : List.of("x", "y", "width", "height")) {
                same &= gap(other, wanted, "/box/" + side) <= 0.5;
            }
            if (same) {
                return true;
            }
        }
        return false;
    }

    private static double gap(JsonNode one, JsonNode other, String pointer) {
        return Math.abs(one.at(pointer).asDouble() - other.at(pointer).asDouble());
    }

    /** One thread computes, and the compiler has the other core, so that the run is soon warm. */
    private Run onRuntime(Map<String, String> environment, int passes) throws IOException, InterruptedException {
        return detect(cores, environment, List.of("--threads", "1", "--min-score", COMPARED_SCORE), passes(passes));
    }

    private List<Path> passes(int count) {
        return Collections.nCopies(count, frames.paths()).stream()
                .flatMap(List::stream)
                .toList();
    }

    private Run detect(String allowedCores, Map<String, String> environment, List<String> options, List<Path> files)
            throws IOException, InterruptedException {
        List<String> command = new ArrayList<>(List.of("taskset", "-c", allowedCores, launcher.toString(), "detect"));
        ApiSections.FIVE.forEach(name -> command.addAll(List.of("--model", name)));
        command.addAll(options);
        files.forEach(file -> command.add(file.toString()));
        ProcessBuilder builder = new ProcessBuilder(command).redirectError(ProcessBuilder.Redirect.INHERIT);
        builder.environment().putAll(environment);
        List<String> results = new ArrayList<>();
        List<Double> arrivals = new ArrayList<>();
        long start = System.nanoTime();
        Process process = builder.start();
        try (BufferedReader out = process.inputReader(UTF_8)) {
            for (String line = out.readLine(); line != null; line = out.readLine()) {
                arrivals.add((System.nanoTime() - start) / 1e6);
                results.add(line);
            }
        }
        if (process.waitFor() != 0 || results.size() != files.size()) {
            throw new IOException("detect gave " + results.size() + " results for " + files.size()
                    + " frames, and exit code " + process.exitValue());
        }
        return new Run(results, arrivals, (System.nanoTime() - start) / 1e6);
    }
}
