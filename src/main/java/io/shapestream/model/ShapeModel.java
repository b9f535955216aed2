package io.shapestream.model;

import io.shapestream.encoding.Codebook;
import io.shapestream.evidence.Exemplars;
import java.util.HexFormat;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One or more learned classes with the codebook that they were learned on: the content of a model file. Immutable. */
public final class ShapeModel {
    private final Codebook codebook;
    private final Ablation ablation;
    private final List<ShapeClass> classes;
    private final String hash;

    public ShapeModel(Codebook codebook, Ablation ablation, List<ShapeClass> classes) {
        this(codebook, ablation, classes, null);
    }

    /** A reader already knows the checksum, which spares writing the model out again. */
    ShapeModel(Codebook codebook, Ablation ablation, List<ShapeClass> classes, @Nullable Long checksum) {
        this.codebook = codebook;
        this.ablation = ablation;
        this.classes = List.copyOf(classes);
        if (classes.isEmpty()) {
            throw new IllegalArgumentException("a model needs a class");
        }
        for (ShapeClass learned : classes) {
            for (View view : learned.views()) {
                if (view.network().exemplars().binStarts().length != codebook.size() * Exemplars.SECTORS + 1) {
                    throw new IllegalArgumentException("class " + learned.name() + " does not fit the codebook");
                }
            }
        }
        long sum = checksum != null ? checksum : ModelFile.checksum(ModelWriter.body(codebook, ablation, classes));
        hash = HexFormat.of().toHexDigits(sum, 12);
    }

    public Codebook codebook() {
        return codebook;
    }

    public Ablation ablation() {
        return ablation;
    }

    public List<ShapeClass> classes() {
        return classes;
    }

    /** Twelve hex digits that change whenever the content does. */
    public String hash() {
        return hash;
    }

    public List<ClassSummary> summaries() {
        return classes.stream().map(ShapeClass::summary).toList();
    }
}
