package io.shapestream.evaluation;

import io.shapestream.dataset.DatasetException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Where the public data sets lie.
 *
 * @param wantedSplits the splits to use, of those that a data set has; empty is all
 */
record BenchmarkFolder(Path root, List<Integer> wantedSplits) {
    static final String ETHZ = "ethz";
    static final String INRIA = "inria-horses";

    /** The numbers N of the data set's folders splitN. */
    List<Integer> splits(String dataSet) throws IOException {
        List<Integer> present = namesIn(root.resolve(dataSet), "split(\\d{1,3})", "splitN").stream()
                .map(Integer::valueOf)
                .sorted()
                .toList();
        List<Integer> chosen = present.stream()
                .filter(split -> wantedSplits.isEmpty() || wantedSplits.contains(split))
                .toList();
        if (chosen.isEmpty()) {
            throw new DatasetException(
                    root.resolve(dataSet) + ": it has the splits " + present + ", and none of " + wantedSplits);
        }
        return chosen;
    }

    List<String> classes(String dataSet, int split) throws IOException {
        return namesIn(root.resolve(dataSet).resolve("split" + split), "(.+)-train\\.json", "CLASS-train.json");
    }

    /** The part is "train" or "test". */
    Path labels(String dataSet, int split, String className, String part) {
        return root.resolve(dataSet).resolve("split" + split).resolve(className + "-" + part + ".json");
    }

    Path allEthzLabels() {
        return root.resolve(ETHZ).resolve("all.json");
    }

    List<String> drawnClasses() throws IOException {
        return namesIn(root.resolve(ETHZ).resolve("models"), "(.+)\\.tif", "CLASS.tif");
    }

    Path drawing(String className) {
        return root.resolve(ETHZ).resolve("models").resolve(className + ".tif");
    }

    /** The Pb map that ETHZ ships beside each photo. */
    static Path contourMap(Path photo) {
        return photo.resolveSibling(String.valueOf(photo.getFileName()).replaceFirst("\\.[^.]*$", "_edges.tif"));
    }

    List<String> kitchenObjects() throws IOException {
        return namesIn(root.resolve("ko8"), "single-(.+)-test\\.json", "single-NAME-test.json");
    }

    /** The ending is ".jpg" for the photo and "_mask.png" for its mask. */
    Path kitchenExample(String name, String ending) {
        return root.resolve("ko8/single/train").resolve(name).resolve(name + ending);
    }

    Path kitchenLabels(String name) {
        return root.resolve("ko8").resolve("single-" + name + "-test.json");
    }

    /** What the pattern's group matches in the names of a folder's entries; at least one. */
    private static List<String> namesIn(Path folder, String pattern, String inWords) throws IOException {
        if (!Files.isDirectory(folder)) {
            throw new DatasetException(folder + ": no such folder");
        }
        try (Stream<Path> entries = Files.list(folder)) {
            List<String> names = entries.map(entry -> String.valueOf(entry.getFileName()))
                    .filter(name -> !name.startsWith("."))
                    .map(Pattern.compile(pattern)::matcher)
                    .filter(Matcher::matches)
                    .map(match -> match.group(1))
                    .sorted()
                    .toList();
            if (names.isEmpty()) {
                throw new DatasetException(folder + ": it holds no " + inWords);
            }
            return names;
        }
    }
}
