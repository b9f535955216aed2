package io.shapestream.image;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;

/** Reads a user's file, up to a limit. */
public final class FileBytes {
    private FileBytes() {}

    /** A failure's message gives the cause in plain words, and leaves naming the file to the caller. */
    public static byte[] read(Path file, int maxBytes) throws IOException {
        if (Files.isDirectory(file)) {
            throw new IOException("it is a folder, not a file");
        }
        try {
            requireAtMost(maxBytes, Files.size(file));
            if (Files.isRegularFile(file)) {
                return Files.readAllBytes(file);
            }
            try (InputStream pipe = Files.newInputStream(file)) {
                byte[] bytes = pipe.readNBytes(maxBytes + 1);
                requireAtMost(maxBytes, bytes.length);
                return bytes;
            }
        } catch (NoSuchFileException e) {
            throw new IOException("no such file", e);
        } catch (AccessDeniedException e) {
            throw new IOException("permission denied", e);
        }
    }

    private static void requireAtMost(int maxBytes, long size) throws IOException {
        if (size > maxBytes) {
            throw new IOException("the file is too large: the limit is " + (maxBytes >> 20) + " MB");
        }
    }
}
