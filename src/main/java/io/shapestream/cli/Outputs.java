package io.shapestream.cli;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.Collection;
import java.util.HashSet;
import java.util.Set;

/** Checks that a file can be written and is no input. Threads can share it. */
final class Outputs {
    private final Set<Object> inputs = new HashSet<>();

    Outputs(Collection<Path> inputs) throws IOException {
        for (Path input : inputs) {
            if (Files.exists(input)) {
                this.inputs.add(identity(input));
            }
        }
    }

    /** Makes the file's folder too. {@code option} is the one to change if the file will not do. */
    void check(Path file, String option) throws IOException {
        if (Files.isDirectory(file)) {
            throw new UsageException(file + " is a folder, but " + option + " would write a file there");
        }
        boolean exists = Files.exists(file);
        if (exists && inputs.contains(identity(file))) {
            throw new UsageException(option + " would overwrite the input " + file + "; give it another path");
        }
        Path folder = file.toAbsolutePath().resolveSibling("");
        makeFolder(folder);
        if (!Files.isWritable(exists ? file : folder)) {
            throw new AccessDeniedException(file.toString());
        }
    }

    private static void makeFolder(Path folder) throws IOException {
        // createDirectories refuses a symbolic link to a folder.
        if (!Files.isDirectory(folder)) {
            Files.createDirectories(folder);
        }
    }

    /** The same for every link to one file, and for every spelling of its name. */
    private static Object identity(Path file) throws IOException {
        Object key = Files.readAttributes(file, BasicFileAttributes.class).fileKey();
        return key == null ? file.toRealPath() : key;
    }
}
