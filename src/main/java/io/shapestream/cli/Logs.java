package io.shapestream.cli;

import java.util.List;

/**
 * Sets up the log, which goes to standard error. These are system properties and not a resource, so that a program
 * with our jar on its class path keeps its own logging, and so that {@code JAVA_OPTS} can override each one.
 */
final class Logs {
    private static final String PREFIX = "org.slf4j.simpleLogger.";
    private static final List<String> LONG_RUNNING = List.of("serve", "demo", "send");

    private Logs() {}

    /** Takes effect only before the first logger is made. */
    static void configure(String command, boolean verbose) {
        boolean service = LONG_RUNNING.contains(command);
        setDefault("defaultLogLevel", verbose ? "info" : "warn");
        setDefault("log.io.shapestream", verbose ? "debug" : service ? "info" : "warn");
        // Kafka warns at every retry, and of a healthy broker's start; the service reports each fault once.
        for (String kafka : List.of("org.apache.kafka", "kafka", "state.change.logger")) {
            setDefault("log." + kafka, verbose ? "warn" : "error");
        }
        setDefault("showThreadName", "false");
        setDefault("showShortLogName", "true");
        if (service) {
            setDefault("showDateTime", "true");
            setDefault("dateTimeFormat", "yyyy-MM-dd'T'HH:mm:ss.SSSXXX");
        }
    }

    private static void setDefault(String key, String value) {
        System.getProperties().putIfAbsent(PREFIX + key, value);
    }
}
