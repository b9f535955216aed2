package io.shapestream.dataset;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The names of numbered classes, and the file that gives them. */
record ClassList(Path file, Map<Integer, String> names) {
    private static final List<String> FILE_NAMES = List.of("classes.txt", "obj.names", "classes.names");

    /** The list that is nearest above the folder, or null. */
    static @Nullable ClassList near(Path folder) throws DatasetException {
        for (Path above : YoloConfig.foldersAbove(folder)) {
            for (String name : FILE_NAMES) {
                if (Files.isRegularFile(above.resolve(name))) {
                    return ofLines(above.resolve(name));
                }
            }
        }
        return null;
    }

    /** One name a line, numbered from 0. */
    static ClassList ofLines(Path file) throws DatasetException {
        List<String> lines = LabelFile.lines(file);
        Map<Integer, String> names = new TreeMap<>();
        lines.stream().filter(line -> !line.isEmpty()).forEach(line -> names.put(names.size(), line));
        return new ClassList(file, names);
    }

    /** A list, or a map from numbers to names. */
    static ClassList ofYaml(Path file, JsonNode written) throws DatasetException {
        Map<Integer, String> names = new TreeMap<>();
        if (written.isArray()) {
            written.forEach(name -> names.put(names.size(), name.asText("")));
        }
        for (Map.Entry<String, JsonNode> name : written.properties()) {
            if (!name.getKey().matches("\\d{1,9}")) {
                throw new DatasetException(
                        file + ": " + LabelFile.quoted(name.getKey()) + " under \"names\" is not a class number");
            }
            names.put(Integer.valueOf(name.getKey()), name.getValue().asText(""));
        }
        if (names.isEmpty()) {
            throw new DatasetException(file + ": it needs the classes under \"names\", such as names: [mug, swan]");
        }
        return new ClassList(file, names);
    }
}
