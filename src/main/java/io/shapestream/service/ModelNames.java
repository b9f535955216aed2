package io.shapestream.service;

import io.shapestream.detection.Detector;
import io.shapestream.model.BuiltInModels;
import io.shapestream.model.ClassSummary;
import io.shapestream.model.ShapeModel;
import io.shapestream.pipeline.ModelCatalog.Entry;
import java.io.IOException;
import java.util.List;

/**
 * Names a model after its classes, not its file, so that one model has one name on every node whatever its path is
 * there.
 */
public final class ModelNames {
    private static final int LONGEST = 60;

    private ModelNames() {}

    /** "mug", "mug+swan", or for many classes the first and a count. */
    public static String of(ShapeModel model) {
        List<String> classes =
                model.summaries().stream().map(ClassSummary::name).sorted().toList();
        String joined = String.join("+", classes);
        return joined.length() <= LONGEST || classes.size() == 1 ? joined : classes.get(0) + "+" + (classes.size() - 1);
    }

    /** Opens the models that a node starts with, and checks that they can run together. */
    static List<Entry> open(List<String> namesOrFiles) throws IOException {
        List<ShapeModel> models = BuiltInModels.resolve(namesOrFiles);
        try {
            return Detector.of(models).models().stream()
                    .map(model -> new Entry(of(model), model, false))
                    .toList();
        } catch (IllegalArgumentException e) {
            throw new SettingsException(String.valueOf(e.getMessage()));
        }
    }
}
