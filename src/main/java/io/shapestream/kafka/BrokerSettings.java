package io.shapestream.kafka;

import java.nio.file.Path;
import java.util.Map;

/**
 * The broker that runs in-process.
 *
 * @param port on 127.0.0.1; 0 takes a free one
 * @param retentionMegabytes of each partition, past which its oldest records are deleted
 * @param properties Kafka's own broker settings, over ours
 */
public record BrokerSettings(int port, Path dataDir, int retentionMegabytes, Map<String, String> properties) {
    public static final BrokerSettings DEFAULTS =
            new BrokerSettings(9092, Path.of(System.getProperty("user.home"), ".shapestream", "kafka"), 2048, Map.of());

    public BrokerSettings {
        properties = Map.copyOf(properties);
    }

    /** Leaves out Kafka's own settings, which hold passwords. */
    @Override
    public String toString() {
        return "port " + port + " with data in " + dataDir;
    }
}
