package io.shapestream.model;

import java.io.IOException;
import java.io.InputStream;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;
import java.util.UUID;
import java.util.zip.CRC32;
import java.util.zip.CRC32C;

/**
 * Reads and writes the model file: eight bytes of magic, the format version, the body's length, its checksum, and the
 * body, which {@link ModelWriter} lays out. Numbers are big-endian.
 */
public final class ModelFile {
    /** The largest model file that is read or written. */
    public static final int MAX_BYTES = 30 << 20;

    /** Raise it with any change to the body or to what a number in it means, and go on reading the older ones. */
    static final int VERSION = 1;

    private static final byte[] MAGIC = "SHAPEMDL".getBytes(StandardCharsets.US_ASCII);
    private static final int HEADER = MAGIC.length + 2 * Integer.BYTES + Long.BYTES;

    private ModelFile() {}

    public static ShapeModel read(Path file) throws IOException {
        if (Files.isDirectory(file)) {
            throw new ModelException(file + " is a folder, not a model file");
        }
        try (InputStream in = Files.newInputStream(file)) {
            return read(in.readNBytes(MAX_BYTES + 1), file.toString());
        }
    }

    /** Reads a model; {@code name} stands for it in error messages. */
    public static ShapeModel read(byte[] bytes, String name) throws ModelException {
        if (bytes.length < HEADER || !Arrays.equals(bytes, 0, MAGIC.length, MAGIC, 0, MAGIC.length)) {
            throw new ModelException(name + " is not a ShapeStream model; make one with 'shapestream train'");
        }
        if (bytes.length > MAX_BYTES) {
            throw new ModelException(name + " is larger than a model may be (" + (MAX_BYTES >> 20) + " MB)");
        }
        ByteBuffer in = ByteBuffer.wrap(bytes).position(MAGIC.length);
        int version = in.getInt();
        if (version > VERSION) {
            throw new ModelException(name + " has model format " + version + ", newer than the " + VERSION
                    + " that this release reads; upgrade ShapeStream");
        }
        int length = in.getInt();
        long checksum = in.getLong();
        if (length != in.remaining()) {
            throw damaged(name, "it holds " + in.remaining() + " of " + length + " bytes");
        }
        if (version < 1 || checksum != checksum(in.slice())) {
            throw damaged(name, "its checksum is wrong");
        }
        try {
            return new ModelReader(in).model(checksum);
        } catch (BufferUnderflowException e) {
            throw damaged(name, "it ends early");
        } catch (IllegalArgumentException e) {
            throw damaged(name, String.valueOf(e.getMessage()));
        }
    }

    public static byte[] toBytes(ShapeModel model) {
        ByteBuffer body = ModelWriter.body(model.codebook(), model.ablation(), model.classes());
        return ByteBuffer.allocate(HEADER + body.remaining())
                .put(MAGIC)
                .putInt(VERSION)
                .putInt(body.remaining())
                .putLong(checksum(body))
                .put(body)
                .array();
    }

    /** Writes atomically: a reader sees the old file or the whole new one. */
    public static void write(ShapeModel model, Path file) throws IOException {
        ByteBuffer bytes = ByteBuffer.wrap(toBytes(model));
        if (bytes.remaining() > MAX_BYTES) {
            throw new ModelException(file + " would be larger than a model may be (" + (MAX_BYTES >> 20)
                    + " MB); train its classes into several files with --class");
        }
        Path draft = file.resolveSibling("." + UUID.randomUUID() + ".tmp");
        try {
            try (FileChannel out = FileChannel.open(draft, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE)) {
                while (bytes.hasRemaining()) {
                    out.write(bytes);
                }
                out.force(true);
            }
            Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(draft);
        }
    }

    /** CRC-32 above CRC-32C. They guard against accidents, and cost a cold process far less than a digest would. */
    static long checksum(ByteBuffer body) {
        CRC32 high = new CRC32();
        CRC32C low = new CRC32C();
        high.update(body.duplicate());
        low.update(body.duplicate());
        return high.getValue() << 32 | low.getValue();
    }

    private static ModelException damaged(String name, String cause) {
        return new ModelException(name + " is damaged: " + cause + "; copy or train it again");
    }
}
