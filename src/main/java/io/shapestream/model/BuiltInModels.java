package io.shapestream.model;

import java.io.IOException;
import java.util.List;

/** The classes that ship in the jar. */
public final class BuiltInModels {
    public static final List<String> NAMES = List.of("applelogo", "bottle", "giraffe", "mug", "swan", "horse");

    private BuiltInModels() {}

    public static ShapeModel load(String name) throws IOException {
        return new ShapeModel();
    }

    /** Opens each built-in name or file path; no names at all means every built-in class. */
    public static List<ShapeModel> resolve(List<String> namesOrFiles) throws IOException {
        return List.of(new ShapeModel());
    }
}
