package io.shapestream.model;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** The classes that ship in the jar. */
public final class BuiltInModels {
    public static final List<String> NAMES = List.of("applelogo", "bottle", "giraffe", "mug", "swan", "horse");

    private BuiltInModels() {}

    public static ShapeModel load(String name) throws IOException {
        try (InputStream in = NAMES.contains(name) ? BuiltInModels.class.getResourceAsStream(name + ".shape") : null) {
            if (in == null) {
                throw new ModelException(
                        name + " is neither a model file nor a built-in class (" + String.join(", ", NAMES) + ")");
            }
            return ModelFile.read(in.readAllBytes(), "the built-in model " + name);
        }
    }

    /**
     * Opens each built-in name or file path; no names at all means every built-in class. A file comes before a
     * built-in class of the same name.
     */
    public static List<ShapeModel> resolve(List<String> namesOrFiles) throws IOException {
        List<ShapeModel> models = new ArrayList<>();
        for (String name : namesOrFiles.isEmpty() ? NAMES : namesOrFiles) {
            Path path = Path.of(name);
            boolean file =
                    NAMES.contains(name) ? !namesOrFiles.isEmpty() && Files.isRegularFile(path) : Files.exists(path);
            models.add(file ? ModelFile.read(path) : load(name));
        }
        return models;
    }
}
