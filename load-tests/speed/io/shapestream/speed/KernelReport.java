package io.shapestream.speed;

import io.shapestream.simd.Kernels;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.Options;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;

/** Runs {@link KernelBenchmarks}, and prints each one's share of the rate at which this core can multiply and add. */
public final class KernelReport {
    private KernelReport() {}

    public static void main(String[] args) throws RunnerException {
        Options options = new OptionsBuilder()
                .include(KernelBenchmarks.class.getName())
                .mode(Mode.AverageTime)
                .timeUnit(TimeUnit.NANOSECONDS)
                .forks(1)
                .warmupIterations(3)
                .warmupTime(TimeValue.milliseconds(600))
                .measurementIterations(5)
                .measurementTime(TimeValue.milliseconds(300))
                .shouldFailOnError(true)
                .verbosity(VerboseMode.SILENT)
                .build();
        Map<String, Double> nanos = new TreeMap<>();
        for (RunResult result : new Runner(options).run()) {
            String name = result.getPrimaryResult().getLabel();
            nanos.put(name, result.getPrimaryResult().getStatistics().getPercentile(50));
        }
        double peak = KernelBenchmarks.MULTIPLY_ADDS.get("peak") / nanos.get("peak");
        System.out.println("JDK " + Runtime.version() + "; " + Kernels.get().description() + "\n");
        System.out.println("| kernel | microseconds a call | GFLOP/s | share of peak |");
        System.out.println("|---|---|---|---|");
        nanos.forEach((name, time) -> {
            double rate = KernelBenchmarks.MULTIPLY_ADDS.get(name) / time;
            System.out.printf(
                    Locale.ROOT, "| %s | %.2f | %.0f | %.0f%% |%n", name, time / 1e3, 2 * rate, 100 * rate / peak);
        });
    }
}
