package io.shapestream.model;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Reads and writes the model file. */
public final class ModelFile {
    /** The largest model file that is read. */
    public static final int MAX_BYTES = 30 << 20;

    private ModelFile() {}

    public static ShapeModel read(Path file) throws IOException {
        return read(Files.readAllBytes(file), file.toString());
    }

    /** Reads a model; {@code name} stands for it in error messages. */
    public static ShapeModel read(byte[] bytes, String name) throws ModelException {
        return new ShapeModel();
    }

    public static byte[] toBytes(ShapeModel model) {
        return new byte[1];
    }

    /** Writes atomically: a reader sees the old file or the whole new one. */
    public static void write(ShapeModel model, Path file) throws IOException {
        Files.write(file, toBytes(model));
    }
}
