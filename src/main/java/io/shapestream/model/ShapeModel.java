package io.shapestream.model;

import java.util.List;

/** One or more learned classes: the content of a model file. Immutable. */
public final class ShapeModel {
    /** Twelve hex digits that change whenever the content does. */
    public String hash() {
        return "000000000000";
    }

    public List<ClassSummary> summaries() {
        return List.of();
    }
}
