package io.shapestream.cli;

import io.shapestream.image.ImageFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The files that a command's arguments name.
 *
 * @param problems one line for each folder that gave none
 */
record Inputs(List<Path> files, List<String> problems) {
    /** {@code outputFolder} is passed over inside a folder of inputs, so that a second run reads what the first did. */
    static Inputs list(List<Path> arguments, @Nullable Path outputFolder) {
        List<Path> files = new ArrayList<>();
        List<String> problems = new ArrayList<>();
        for (Path argument : arguments) {
            try {
                List<Path> found = new ArrayList<>(ImageFiles.list(List.of(argument)));
                if (outputFolder != null && Files.isDirectory(argument) && isInside(outputFolder, argument)) {
                    found.removeIf(file -> isInside(file, outputFolder));
                }
                if (found.isEmpty()) {
                    problems.add(argument + ": no images in this folder; check the path");
                }
                files.addAll(found);
            } catch (IOException e) {
                problems.add(Failures.describe(e));
            }
        }
        return new Inputs(files, problems);
    }

    /** Java takes the empty path for the current folder, but it is more likely a variable that was never set. */
    static Path path(String argument) {
        if (argument.isEmpty()) {
            throw new UsageException("a path is empty; write . for the current folder");
        }
        return Path.of(argument);
    }

    /** For a command that cannot go on without any one of them. */
    static List<Path> all(List<Path> arguments) throws IOException {
        for (Path argument : arguments) {
            if (!Files.exists(argument)) {
                throw new NoSuchFileException(argument.toString());
            }
        }
        Inputs found = list(arguments, null);
        if (!found.problems.isEmpty()) {
            throw new IOException(found.problems.get(0));
        }
        return found.files;
    }

    private static boolean isInside(Path path, Path folder) {
        Path inner = path.toAbsolutePath().normalize();
        Path outer = folder.toAbsolutePath().normalize();
        return inner.startsWith(outer) && !inner.equals(outer);
    }
}
