package io.shapestream.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;

/** Names the files that are written into one folder, after what they were made from. */
final class OutputNames {
    private OutputNames() {}

    /** The file's name without its extension. */
    static String stem(Path file) {
        String name = String.valueOf(file.getFileName());
        int dot = name.lastIndexOf('.');
        return dot > 0 ? name.substring(0, dot) : name;
    }

    /**
     * Each file's stem. One that is taken becomes NAME-2, NAME-3 and so on, and {@code notes} is told. Names differ in
     * more than case, since many file systems ignore it.
     */
    static List<String> distinctStems(List<Path> files, Consumer<String> notes) {
        Set<String> taken = new HashSet<>();
        for (Path file : files) {
            taken.add(folded(stem(file)));
        }
        Map<String, Integer> lastNumber = new HashMap<>();
        List<String> names = new ArrayList<>();
        for (Path file : files) {
            String stem = stem(file);
            String name = stem;
            while (lastNumber.merge(folded(stem), 1, Integer::sum) > 1) {
                name = stem + "-" + lastNumber.get(folded(stem));
                if (taken.add(folded(name))) {
                    notes.accept(file + " is saved as " + name + ", since another input is named " + stem);
                    break;
                }
            }
            names.add(name);
        }
        return names;
    }

    private static String folded(String name) {
        return name.toLowerCase(Locale.ROOT);
    }
}
