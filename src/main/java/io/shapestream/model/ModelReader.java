package io.shapestream.model;

import io.shapestream.contour.ContourSource;
import io.shapestream.encoding.Codebook;
import io.shapestream.evidence.Effort;
import io.shapestream.evidence.Exemplars;
import io.shapestream.evidence.Part;
import io.shapestream.evidence.Probe;
import io.shapestream.evidence.ShapeNetwork;
import io.shapestream.geometry.Polyline;
import io.shapestream.geometry.Pose;
import io.shapestream.verification.BoxRegression;
import io.shapestream.verification.Calibration;
import io.shapestream.verification.Classifier;
import io.shapestream.verification.Outline;
import io.shapestream.verification.SpatialPyramid;
import io.shapestream.verification.Svm;
import io.shapestream.verification.Verifier;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/**
 * Reads what {@link ModelWriter} laid out. No length is believed beyond the bytes that are left, and the records check
 * their own content, so a bad body ends in {@link IllegalArgumentException} or a buffer underflow.
 */
public final class ModelReader {
    private final ByteBuffer in;

    public ModelReader(ByteBuffer in) {
        this.in = in;
    }

    ShapeModel model(long checksum) {
        ShapeModel model = new ShapeModel(codebook(), Ablation.valueOf(text()), list(this::shapeClass), checksum);
        if (in.hasRemaining()) {
            throw new IllegalArgumentException("it runs on past its last class");
        }
        return model;
    }

    public Codebook codebook() {
        return new Codebook(in.getInt(), in.getInt(), in.getInt(), floats(), floats(), floats());
    }

    private ShapeClass shapeClass() {
        return new ShapeClass(
                text(),
                Origin.valueOf(text()),
                ContourSource.valueOf(text()),
                in.getInt(),
                new ShapeClass.Sizes(real(), real(), unbounded(real())),
                new Template(list(this::curve), in.getInt(), real(), real(), list(this::twin)),
                list(() -> new View(network(), verifier())));
    }

    private Pose twin() {
        return new Pose(real(), real(), real(), real(), true);
    }

    private ShapeNetwork network() {
        return new ShapeNetwork(
                list(() -> new Part(curve(), real(), in.getInt(), stray(), stray())),
                new Exemplars(
                        floats(), floats(), floats(), floats(), floats(), floats(), floats(), ints(), ints(), ints(),
                        ints()),
                list(() -> new Probe(real(), real(), real(), real(), in.getInt())),
                new Effort(in.getInt(), in.getInt(), in.getInt(), in.getInt(), real()));
    }

    private Verifier verifier() {
        SpatialPyramid pyramid = new SpatialPyramid(
                real(),
                list(() -> new SpatialPyramid.Level(in.getInt(), in.getInt(), real(), real(), real())),
                in.getInt());
        return new Verifier(
                new Classifier(pyramid, svm(), real(), real()),
                new BoxRegression(list(this::svm)),
                list(() -> new Outline(list(this::curve), in.getInt())),
                new Calibration(floats(), real()));
    }

    private Svm svm() {
        return new Svm(floats(), real());
    }

    private Part.Stray stray() {
        return new Part.Stray(real(), real(), real());
    }

    private Polyline curve() {
        return Polyline.of(floats());
    }

    private <T> List<T> list(Supplier<T> item) {
        List<T> items = new ArrayList<>();
        for (int left = length(Integer.BYTES); left > 0; left--) {
            items.add(item.get());
        }
        return items;
    }

    private String text() {
        byte[] bytes = new byte[length(1)];
        in.get(bytes);
        return new String(bytes, StandardCharsets.UTF_8);
    }

    private float[] floats() {
        float[] values = new float[length(Float.BYTES)];
        in.asFloatBuffer().get(values);
        in.position(in.position() + values.length * Float.BYTES);
        float zero = 0;
        for (float value : values) {
            zero += value * 0; // Not a number if any value is infinite or not a number.
        }
        finite(zero);
        return values;
    }

    private int[] ints() {
        int[] values = new int[length(Integer.BYTES)];
        in.asIntBuffer().get(values);
        in.position(in.position() + values.length * Integer.BYTES);
        return values;
    }

    private float real() {
        return finite(in.getFloat());
    }

    private static float finite(float value) {
        if (!Float.isFinite(value)) {
            throw new IllegalArgumentException("it holds a number that is not finite");
        }
        return value;
    }

    private static float unbounded(float value) {
        return value == Float.MAX_VALUE ? Float.POSITIVE_INFINITY : value;
    }

    private int length(int leastBytesEach) {
        int length = in.getInt();
        if (length < 0 || length > in.remaining() / leastBytesEach) {
            throw new IllegalArgumentException("a list of " + length + " items does not fit in it");
        }
        return length;
    }
}
