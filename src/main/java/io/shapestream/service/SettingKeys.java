package io.shapestream.service;

import io.shapestream.kafka.KafkaSettings;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** The keys that exist, their names in the environment, and the nearest one to a key that does not. */
final class SettingKeys {
    static final String VARIABLE_PREFIX = "SHAPESTREAM_";
    static final String CAMERAS = "cameras.";
    static final String BROKER_PROPERTIES = "broker.properties.";

    static final List<String> SEARCH_OPTIONS =
            List.of("minScore", "rotation", "mirror", "minSize", "maxSize", "region", "maxCount");

    /** The sections whose keys are Kafka's own. */
    static final List<String> PASSED_THROUGH =
            List.of("kafka.client.", "kafka.consumer.", "kafka.producer.", BROKER_PROPERTIES);

    static final List<String> ALL = Stream.concat(
                    Stream.of(
                            "mode",
                            "models",
                            "kafka.bootstrap",
                            "kafka.group",
                            "kafka.partitions",
                            "kafka.topics.frames",
                            "kafka.topics.detections",
                            "kafka.topics.models",
                            "broker.port",
                            "broker.dataDir",
                            "broker.retentionMegabytes",
                            "pipeline.threads",
                            "pipeline.maxFrames",
                            "pipeline.maxMegabytes",
                            "pipeline.stageDeadlineMillis",
                            "pipeline.warmUpMillis",
                            "pipeline.instances.contours",
                            "pipeline.instances.encoding",
                            "pipeline.instances.evidence",
                            "pipeline.instances.verification",
                            "http.port",
                            "http.host",
                            "http.token",
                            "http.tls.certificate",
                            "http.tls.key",
                            "http.allowedHosts",
                            "http.allowedOrigins",
                            "http.maxBodyBytes",
                            "http.maxConnections"),
                    SEARCH_OPTIONS.stream().map(option -> "search." + option))
            .toList();

    /** Two edits cover a slip of the fingers, and leave a plug-in's own keys alone. */
    private static final int SLIP = 2;

    private SettingKeys() {}

    /** search.minScore is SHAPESTREAM_SEARCH_MIN_SCORE. */
    static String variable(String key) {
        return VARIABLE_PREFIX + key.replaceAll("(?<=[a-z])(?=[A-Z])|\\.", "_").toUpperCase(Locale.ROOT);
    }

    /** Throws unless the key exists. An {@code empty} value may also stand for a section with nothing in it. */
    static void check(String key, boolean empty, String where) throws SettingsException {
        Optional<String> section =
                PASSED_THROUGH.stream().filter(key::startsWith).findFirst();
        if (section.isPresent()) {
            checkPassedThrough(section.get(), key, where);
        } else if (key.startsWith(CAMERAS)) {
            checkCamera(key, empty, where);
        } else if (!ALL.contains(key) && !(empty && isSection(key))) {
            throw unknown(where, key, suggestion(key));
        }
    }

    /** The candidate that the text is most likely a slip for, if any is that close. */
    static Optional<String> slipFor(String text, Collection<String> candidates) {
        String nearest = nearest(text, candidates);
        return distance(text, nearest) <= SLIP ? Optional.of(nearest) : Optional.empty();
    }

    static SettingsException unknown(String where, String key, String suggestion) {
        return new SettingsException(where + ": unknown setting " + key + "; did you mean " + suggestion + "?");
    }

    private static void checkPassedThrough(String section, String key, String where) throws SettingsException {
        if (section.equals(BROKER_PROPERTIES)) {
            return;
        }
        String name = key.substring(section.length());
        if (KafkaSettings.RESERVED.contains(name)) {
            String reason = switch (name) {
                case "bootstrap.servers" -> "use kafka.bootstrap";
                case "group.id" -> "use kafka.group";
                default -> "ShapeStream fixes it, so that no frame is lost";
            };
            throw new SettingsException(where + ": " + key + " cannot be set; " + reason);
        }
        Collection<String> known = KafkaSettings.knownClientKeys();
        Optional<String> meant = known.contains(name) ? Optional.empty() : slipFor(name, known);
        if (meant.isPresent()) {
            throw unknown(where, key, section + meant.get());
        }
    }

    private static void checkCamera(String key, boolean empty, String where) throws SettingsException {
        int dot = key.lastIndexOf('.');
        String option = key.substring(dot + 1);
        if (dot < CAMERAS.length()) {
            if (!empty) {
                throw unknown(where, key, CAMERAS + "NAME." + nearest(option, SEARCH_OPTIONS));
            }
        } else if (!SEARCH_OPTIONS.contains(option)) {
            throw unknown(where, key, key.substring(0, dot + 1) + nearest(option, SEARCH_OPTIONS));
        } else if (key.substring(CAMERAS.length(), dot).endsWith(".search")) {
            throw unknown(where, key, key.substring(0, dot - "search".length()) + option);
        }
    }

    private static boolean isSection(String key) {
        return Stream.of(ALL, PASSED_THROUGH, List.of(CAMERAS))
                .flatMap(List::stream)
                .anyMatch(known -> known.startsWith(key + "."));
    }

    /** A slip first; then the right word in the wrong section; then a section given a value; then anything. */
    private static String suggestion(String key) {
        String word = key.substring(key.lastIndexOf('.') + 1);
        String kafkaName = key.replaceFirst("^kafka\\.", "");
        return slipFor(key, ALL)
                .or(() -> Optional.of("kafka.client." + kafkaName)
                        .filter(moved -> KafkaSettings.knownClientKeys().contains(kafkaName)
                                && !KafkaSettings.RESERVED.contains(kafkaName)))
                .or(() -> ALL.stream()
                        .filter(known -> distance(word, known.substring(known.lastIndexOf('.') + 1)) == 0)
                        .min(Comparator.comparingInt(known -> distance(key, known))))
                .or(() -> ALL.stream()
                        .filter(known -> known.startsWith(key + "."))
                        .findFirst())
                .orElseGet(() -> nearest(key, ALL));
    }

    private static String nearest(String text, Collection<String> candidates) {
        return candidates.stream()
                .min(Comparator.<String>comparingInt(candidate -> distance(text, candidate))
                        .thenComparing(Comparator.naturalOrder()))
                .orElseThrow();
    }

    /** Edits between two keys, blind to case and separators. */
    private static int distance(String first, String second) {
        String a = letters(first);
        String b = letters(second);
        int[] row = new int[b.length() + 1];
        for (int j = 0; j < row.length; j++) {
            row[j] = j;
        }
        for (int i = 1; i <= a.length(); i++) {
            int diagonal = row[0]++;
            for (int j = 1; j < row.length; j++) {
                int replaced = diagonal + (a.charAt(i - 1) == b.charAt(j - 1) ? 0 : 1);
                diagonal = row[j];
                row[j] = Math.min(replaced, Math.min(row[j], row[j - 1]) + 1);
            }
        }
        return row[b.length()];
    }

    private static String letters(String key) {
        return key.toLowerCase(Locale.ROOT).replaceAll("[-_. ]", "");
    }
}
