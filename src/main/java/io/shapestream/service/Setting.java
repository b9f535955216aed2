package io.shapestream.service;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;

/**
 * One value as it was typed, not yet given a type: YAML's own guesses would turn the token 007 into 7.
 *
 * @param items one, unless it was written as a list
 * @param where for messages: a file and line, a variable's name, or the command line
 * @param folder what a relative path in it starts from
 */
record Setting(List<String> items, boolean list, String where, Path folder) {
    static final Path WORKING_FOLDER = Path.of("");

    static Setting of(String text, String where, Path folder) {
        return new Setting(List.of(text), false, where, folder);
    }

    /** A list reads as Kafka writes its own, with commas between. */
    String text() {
        return String.join(",", items);
    }

    /** A single text is split at its commas. */
    List<String> asList() {
        return list
                ? items
                : Arrays.stream(text().split(",", -1)).map(String::strip).toList();
    }

    @Override
    public String toString() {
        return "a setting from " + where;
    }
}
