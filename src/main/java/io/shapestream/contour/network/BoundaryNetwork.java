package io.shapestream.contour.network;

import io.shapestream.image.Picture;
import io.shapestream.simd.Planes;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import org.jspecify.annotations.Nullable;

/** Gives each pixel the probability that a boundary passes through it. Immutable: threads can share one. */
public final class BoundaryNetwork {
    /** The system property that names a file of retrained weights. */
    public static final String WEIGHTS_PROPERTY = "shapestream.contour.weights";

    private static final String RESOURCE = "boundary.weights";

    /** Wider pictures are cut into overlapping strips, which bounds scratch memory and changes no result. */
    private static final int WIDEST_STRIP = 2304;

    /** Scratch memory waiting for its next frame: as many as can run at once, however many threads take turns. */
    private static final BlockingQueue<ForwardPass> IDLE =
            new ArrayBlockingQueue<>(2 * Runtime.getRuntime().availableProcessors());

    private static @Nullable BoundaryNetwork builtIn;

    private final float[][] weights;
    private final Filters filters;

    /** Takes ownership of {@code weights}. */
    BoundaryNetwork(float[][] weights) {
        this.weights = weights;
        this.filters = Filters.forward(weights);
    }

    /** The network that ships with the product, or the one in the file that {@link #WEIGHTS_PROPERTY} names. */
    public static synchronized BoundaryNetwork builtIn() {
        if (builtIn == null) {
            String file = System.getProperty(WEIGHTS_PROPERTY);
            try {
                builtIn = file == null ? readShipped() : read(Path.of(file));
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
        return builtIn;
    }

    private static BoundaryNetwork readShipped() throws IOException {
        try (InputStream in = BoundaryNetwork.class.getResourceAsStream(RESOURCE)) {
            return read(Objects.requireNonNull(in, "the jar lacks the boundary network's weights"), RESOURCE);
        }
    }

    /** Reads a file that holds {@link #toBytes}. A damaged or newer one is refused by name. */
    public static BoundaryNetwork read(Path file) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            return read(in, file.toString());
        }
    }

    private static BoundaryNetwork read(InputStream in, String name) throws IOException {
        return new BoundaryNetwork(WeightsFile.decode(in.readNBytes(WeightsFile.LENGTH + 1), name));
    }

    /** The weights, with a version and a checksum. */
    public byte[] toBytes() {
        return WeightsFile.encode(weights);
    }

    /** The arithmetic that one pixel costs. */
    public static double multiplyAddsPerPixel() {
        return Architecture.multiplyAddsPerPixel();
    }

    /**
     * Writes unthinned probabilities, 0..1, row after row into the first width x height elements of {@code out}. The
     * ridge of a step lies on the step itself, and that of a thin stroke along its centre.
     */
    public void strength(Picture picture, float[] out) {
        strength(picture, out, WIDEST_STRIP);
    }

    void strength(Picture picture, float[] out, int widestStrip) {
        int width = picture.width();
        Objects.checkFromIndexSize(0, width * picture.height(), out.length);
        ForwardPass idle = IDLE.poll();
        ForwardPass pass = idle == null ? new ForwardPass(false) : idle;
        Exposure exposure = Exposure.of(picture);
        for (int from = 0; from < width; ) {
            int left = Math.max(0, from - Architecture.SIGHT);
            int right = Math.min(width, left + widestStrip);
            int to = right == width ? width : right - Architecture.SIGHT;
            pass.start(right - left, picture.height(), exposure);
            for (int y = pass.advance(filters, picture, left); y >= 0; y = pass.advance(filters, picture, left)) {
                for (int row = 2 * y; row < Math.min(2 * (y + Planes.BAND), picture.height()); row++) {
                    writeRow(pass.output(ForwardPass.LAST), row, from - left, to - from, out, row * width + from);
                }
            }
            from = to;
        }
        IDLE.offer(pass);
    }

    /** Weaves the even and odd pixels of a row together; {@code skip}, in pixels, is even. */
    private static void writeRow(Planes odds, int row, int skip, int count, float[] out, int at) {
        float[] values = odds.values();
        int evens = odds.row(row / 2) + row % 2 * 2 * odds.channelStride() + skip / 2;
        int others = evens + odds.channelStride();
        for (int i = 0; i < count / 2; i++) {
            out[at + 2 * i] = values[evens + i];
            out[at + 2 * i + 1] = values[others + i];
        }
        if (count % 2 == 1) {
            out[at + count - 1] = values[evens + count / 2];
        }
        ForwardPass.logistic(out, at, at + count);
    }
}
