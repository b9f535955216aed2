package io.shapestream.cli;

import io.shapestream.service.Settings;
import io.shapestream.service.SettingsException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options of the commands that reach Kafka, and the settings that they lead to. */
final class ConnectionMixin {
    @Option(names = "--config", paramLabel = "FILE", description = "Settings in YAML, such as config/shapestream.yaml.")
    @Nullable
    Path config;

    @Option(
            names = "--kafka",
            paramLabel = "HOST:PORT",
            description = "The Kafka brokers, with commas between several.")
    @Nullable
    String kafka;

    /** The file, under the environment, under {@code flags}. A null flag was not typed. */
    Settings settings(Map<String, ? extends @Nullable Object> flags) throws IOException {
        Map<String, Object> typed = new HashMap<>();
        flags.forEach((key, value) -> {
            if (value != null) {
                typed.put(key, value);
            }
        });
        if (kafka != null) {
            if (kafka.isBlank()) {
                throw new UsageException("--kafka is empty; give HOST:PORT");
            }
            typed.put("kafka.bootstrap", kafka);
        }
        try {
            return Settings.load(config, System.getenv(), typed);
        } catch (SettingsException e) {
            throw new UsageException(Failures.describe(e));
        }
    }
}
