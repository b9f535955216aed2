package io.shapestream.model;

import io.shapestream.encoding.Codebook;
import io.shapestream.evidence.Effort;
import io.shapestream.evidence.Exemplars;
import io.shapestream.evidence.Part;
import io.shapestream.evidence.ShapeNetwork;
import io.shapestream.geometry.Polyline;
import io.shapestream.verification.SpatialPyramid;
import io.shapestream.verification.Svm;
import io.shapestream.verification.Verifier;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.function.Consumer;

/** Lays out the body of a model file. Lists, arrays and text start with their length. {@link ModelReader} mirrors it. */
public final class ModelWriter {
    private ByteBuffer out = ByteBuffer.allocate(1 << 16);

    private ModelWriter() {}

    static ByteBuffer body(Codebook codebook, Ablation ablation, List<ShapeClass> classes) {
        ModelWriter writer = new ModelWriter();
        writer.codebook(codebook);
        writer.text(ablation.name());
        writer.list(classes, writer::shapeClass);
        return writer.out.flip();
    }

    /** A codebook alone, as the shipped background statistics hold it. */
    public static ByteBuffer bytesOf(Codebook codebook) {
        ModelWriter writer = new ModelWriter();
        writer.codebook(codebook);
        return writer.out.flip();
    }

    private void codebook(Codebook codebook) {
        for (int branches : codebook.branching()) {
            whole(branches);
        }
        floats(codebook.heads());
        floats(codebook.tails());
        floats(codebook.axes());
    }

    private void shapeClass(ShapeClass learned) {
        text(learned.name());
        text(learned.origin().name());
        text(learned.contours().name());
        whole(learned.examples());
        reals(
                learned.sizes().usual(),
                learned.sizes().least(),
                Math.min(Float.MAX_VALUE, learned.sizes().most()));
        list(learned.template().curves(), this::curve);
        whole(learned.template().symmetry());
        reals(learned.template().centreU(), learned.template().centreV());
        list(
                learned.template().twins(),
                p -> reals((float) p.x(), (float) p.y(), (float) p.scale(), (float) p.angle()));
        list(learned.views(), view -> {
            network(view.network());
            verifier(view.verifier());
        });
    }

    private void network(ShapeNetwork network) {
        list(network.parts(), part -> {
            curve(part.curve());
            reals(part.presence());
            whole(part.parent());
            stray(part.variance());
            stray(part.correlation());
        });
        exemplars(network.exemplars());
        list(network.probes(), probe -> {
            reals(probe.u(), probe.v(), probe.direction(), probe.weight());
            whole(probe.part());
        });
        Effort effort = network.effort();
        List.of(effort.exemplars(), effort.probes(), effort.seeds(), effort.regions())
                .forEach(this::whole);
        reals(effort.leastScore());
    }

    private void exemplars(Exemplars table) {
        List.of(
                        table.signatures(),
                        table.u(),
                        table.v(),
                        table.size(),
                        table.angle(),
                        table.logAspect(),
                        table.weight())
                .forEach(this::floats);
        List.of(table.part(), table.source(), table.binStarts(), table.byBin()).forEach(this::ints);
    }

    private void verifier(Verifier verifier) {
        SpatialPyramid pyramid = verifier.classifier().pyramid();
        reals(pyramid.logAspect());
        list(pyramid.levels(), level -> {
            whole(level.columns());
            whole(level.rows());
            reals(level.cellWidth(), level.cellHeight(), level.weight());
        });
        whole(pyramid.codeCount());
        svm(verifier.classifier().svm());
        reals(verifier.classifier().usualCodeScore(), verifier.classifier().aspectSpread());
        list(verifier.regression().terms(), this::svm);
        list(verifier.outlines(), outline -> {
            list(outline.curves(), this::curve);
            whole(outline.source());
        });
        floats(verifier.calibration().weights());
        reals(verifier.calibration().bias());
    }

    private void svm(Svm svm) {
        floats(svm.weights());
        reals(svm.bias());
    }

    private void stray(Part.Stray stray) {
        reals(stray.position(), stray.size(), stray.angle());
    }

    private void curve(Polyline curve) {
        floats(curve.toArray());
    }

    private <T> void list(List<T> items, Consumer<T> write) {
        whole(items.size());
        items.forEach(write);
    }

    private void text(String text) {
        byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
        whole(bytes.length);
        room(bytes.length).put(bytes);
    }

    private void floats(float[] values) {
        whole(values.length);
        reals(values);
    }

    private void ints(int[] values) {
        whole(values.length);
        for (int value : values) {
            whole(value);
        }
    }

    private void reals(float... values) {
        for (float value : values) {
            room(Float.BYTES).putFloat(value);
        }
    }

    private void whole(int value) {
        room(Integer.BYTES).putInt(value);
    }

    private ByteBuffer room(int bytes) {
        if (out.remaining() < bytes) {
            out = ByteBuffer.allocate(2 * out.capacity() + bytes).put(out.flip());
        }
        return out;
    }
}
