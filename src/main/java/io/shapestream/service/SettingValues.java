package io.shapestream.service;

import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The file, the environment and the flags laid over one another, with each value read as the type that it needs. */
final class SettingValues {
    private static final Logger LOG = LoggerFactory.getLogger(SettingValues.class);

    private final Map<String, Setting> values = new LinkedHashMap<>();

    private SettingValues() {}

    static SettingValues of(@Nullable Path file, Map<String, String> environment, Map<String, ?> flags)
            throws IOException {
        SettingValues all = new SettingValues();
        if (file != null) {
            for (Map.Entry<String, Setting> entry : SettingsFile.read(file).entrySet()) {
                all.put(entry.getKey(), entry.getValue());
            }
        }
        for (Map.Entry<String, String> variable : environment.entrySet()) {
            all.putVariable(variable.getKey(), variable.getValue());
        }
        for (Map.Entry<String, ?> flag : flags.entrySet()) {
            boolean list = flag.getValue() instanceof List<?>;
            List<?> items = flag.getValue() instanceof List<?> several ? several : List.of(flag.getValue());
            List<String> texts = items.stream().map(String::valueOf).toList();
            all.put(flag.getKey(), new Setting(texts, list, "the command line", Setting.WORKING_FOLDER));
        }
        return all;
    }

    boolean has(String key) {
        return values.containsKey(key);
    }

    @Nullable
    String text(String key) {
        Setting setting = values.get(key);
        return setting == null ? null : setting.text();
    }

    String text(String key, String fallback) {
        String text = text(key);
        return text == null ? fallback : text;
    }

    List<String> list(String key) {
        Setting setting = values.get(key);
        return setting == null ? List.of() : setting.asList();
    }

    int whole(String key, int fallback, int least, int most) throws SettingsException {
        double value = number(key, fallback);
        if (value < least || value > most || value != Math.rint(value)) {
            throw wrong(key, "a whole number from " + least + " to " + most);
        }
        return (int) value;
    }

    double number(String key, double fallback) throws SettingsException {
        String text = text(key);
        return text == null ? fallback : parse(key, text, "a number, with a point for decimals");
    }

    List<Double> numbers(String key, int count, String expected) throws SettingsException {
        List<Double> numbers = new ArrayList<>();
        for (String item : list(key)) {
            numbers.add(parse(key, item, expected));
        }
        if (numbers.size() != count) {
            throw wrong(key, expected);
        }
        return numbers;
    }

    boolean flag(String key, boolean fallback) throws SettingsException {
        return switch (text(key, String.valueOf(fallback)).toLowerCase(Locale.ROOT)) {
            case "true", "yes", "on", "1" -> true;
            case "false", "no", "off", "0" -> false;
            default -> throw wrong(key, "true or false");
        };
    }

    @Nullable
    Path path(String key) throws SettingsException {
        String text = text(key);
        return text == null ? null : path(key, text);
    }

    /** A path in a file starts from that file's folder, and one that begins with ~/ from the user's home. */
    Path path(String key, String text) throws SettingsException {
        Setting setting = values.get(key);
        try {
            return text.startsWith("~/")
                    ? Path.of(System.getProperty("user.home"), text.substring(2))
                    : (setting == null ? Setting.WORKING_FOLDER : setting.folder()).resolve(text);
        } catch (InvalidPathException e) {
            throw wrong(key, "a path");
        }
    }

    /** The settings under a prefix, by the rest of their keys. */
    Map<String, String> section(String prefix) {
        Map<String, String> section = new HashMap<>();
        values.forEach((key, setting) -> {
            if (key.startsWith(prefix)) {
                section.put(key.substring(prefix.length()), setting.text());
            }
        });
        return section;
    }

    /** Builds a record that checks itself, and says of a refusal which section it is about. */
    <T> T checked(String section, Supplier<T> record) throws SettingsException {
        try {
            return record.get();
        } catch (IllegalArgumentException e) {
            throw new SettingsException("in the " + section + " settings: " + e.getMessage());
        }
    }

    SettingsException wrong(String key, String expected) {
        Setting setting = values.get(key);
        return new SettingsException(
                setting == null
                        ? key + " must be " + expected
                        : setting.where() + ": " + key + " must be " + expected + ", not '" + setting.text() + "'");
    }

    private double parse(String key, String text, String expected) throws SettingsException {
        try {
            return new BigDecimal(text).doubleValue();
        } catch (NumberFormatException e) {
            throw wrong(key, expected);
        }
    }

    /** An empty value sets nothing, except that Kafka gives some of its own empty settings a meaning. */
    private void put(String key, Setting setting) throws SettingsException {
        boolean empty = setting.text().isEmpty();
        SettingKeys.check(key, empty, setting.where());
        boolean kafkas = SettingKeys.PASSED_THROUGH.stream().anyMatch(key::startsWith);
        if (!kafkas && setting.text().matches("\\$\\{.*}")) {
            throw new SettingsException(setting.where() + ": ${...} is not expanded; leave " + key
                    + " out, and set the variable " + SettingKeys.variable(key));
        }
        if (!empty || (kafkas && !setting.items().isEmpty())) {
            values.put(key, setting);
        }
    }

    private void putVariable(String name, String value) throws SettingsException {
        // Kubernetes gives every pod variables like these for each service whose name starts with ours.
        boolean serviceLink = value.startsWith("tcp://") || name.matches(".*_(SERVICE_(HOST|PORT).*|PORT_\\d+_TCP.*)");
        if (!name.startsWith(SettingKeys.VARIABLE_PREFIX) || serviceLink) {
            return;
        }
        Optional<String> key = keyOf(name);
        if (key.isPresent()) {
            put(key.get(), Setting.of(value.strip(), name, Setting.WORKING_FOLDER));
            return;
        }
        Optional<String> meant = SettingKeys.slipFor(
                name, SettingKeys.ALL.stream().map(SettingKeys::variable).toList());
        if (meant.isPresent()) {
            throw SettingKeys.unknown("the environment", name, meant.get());
        }
        LOG.warn("The variable {} is not a setting, and has no effect", name);
    }

    private static Optional<String> keyOf(String variable) {
        for (String section : SettingKeys.PASSED_THROUGH) {
            String prefix = SettingKeys.variable(section);
            if (variable.startsWith(prefix)) {
                return Optional.of(section
                        + variable.substring(prefix.length())
                                .toLowerCase(Locale.ROOT)
                                .replace('_', '.'));
            }
        }
        return SettingKeys.ALL.stream()
                .filter(key -> SettingKeys.variable(key).equals(variable))
                .findFirst();
    }
}
