package io.shapestream.cli;

import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The {@code --threads} option. */
final class ThreadsMixin {
    private static final int MOST = 1024;

    @Option(names = "--threads", paramLabel = "N", description = "Threads that compute (default: one a core).")
    @Nullable
    Integer threads;

    /** Empty unless the option was typed. */
    OptionalInt given() {
        if (threads == null) {
            return OptionalInt.empty();
        }
        if (threads < 1 || threads > MOST) {
            throw new UsageException("--threads must be from 1 to " + MOST + ", not " + threads);
        }
        return OptionalInt.of(threads);
    }

    int count() {
        return given().orElse(Runtime.getRuntime().availableProcessors());
    }
}
