package io.shapestream.cli;

import io.shapestream.dataset.Dataset;
import io.shapestream.dataset.LabelledImage;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.regex.Pattern;

/** What {@code train} and {@code eval} do with their {@code --data} before they start. */
final class Labels {
    private static final Pattern LABEL_FILE = Pattern.compile("(?i).*\\.(json|xml|txt|ya?ml|groundtruth|png|pgm)");

    private Labels() {}

    /** The data with only these classes, so that the other images become background. No names keeps them all. */
    static Dataset only(List<String> names, Dataset data) {
        if (names.isEmpty()) {
            return data;
        }
        List<String> known =
                data.categories().stream().map(Dataset.Category::name).toList();
        for (String name : names) {
            if (!known.contains(name)) {
                throw new UsageException("the data has no class " + name + "; it has " + String.join(", ", known));
            }
        }
        List<LabelledImage> images = new ArrayList<>();
        for (LabelledImage image : data.images()) {
            images.add(new LabelledImage(
                    image.id(),
                    image.file(),
                    image.width(),
                    image.height(),
                    image.objects().stream()
                            .filter(object -> names.contains(object.className()))
                            .toList()));
        }
        return new Dataset(
                data.format(),
                data.categories().stream()
                        .filter(category -> names.contains(category.name()))
                        .toList(),
                images,
                data.notes());
    }

    /** Says what was read, and names each label that was repaired or left out. */
    static void describe(Path source, Dataset data, Consumer<String> lines) {
        lines.accept("Read " + source + ": " + data.summary());
        for (String note : data.notes()) {
            lines.accept("  " + note);
        }
    }

    /** The images and the label file, which no output may replace, and any of these outputs that may hold labels. */
    static List<Path> filesOf(Path source, Dataset data, List<Path> outputs) throws IOException {
        List<Path> files = new ArrayList<>(List.of(source));
        data.images().forEach(image -> files.add(image.file()));
        for (Path output : outputs) {
            if (Files.isRegularFile(output)
                    && output.toRealPath().startsWith(source.toRealPath())
                    && mayHoldLabels(output)) {
                files.add(output);
            }
        }
        return files;
    }

    /** Results saved by an earlier run are a JSON list, which labels never are. */
    private static boolean mayHoldLabels(Path file) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            return LABEL_FILE.matcher(file.toString()).matches() && in.read() != '[';
        }
    }

    static String count(int number, String noun) {
        return number + " " + noun + (number == 1 ? "" : "s");
    }
}
