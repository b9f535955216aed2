package io.shapestream.web;

import io.shapestream.geometry.Polyline;
import io.shapestream.model.ClassSummary;
import io.shapestream.model.ShapeModel;
import io.shapestream.pipeline.ModelCatalog;
import io.vertx.core.json.JsonArray;
import io.vertx.core.json.JsonObject;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;

/** What a model learned, as the API gives it. */
final class ModelJson {

    private ModelJson() {}

    static JsonObject of(ModelCatalog.Entry entry) {
        return JsonObject.of("name", entry.name(), "published", entry.published())
                .mergeIn(of(entry.model()));
    }

    static JsonObject of(ShapeModel model) {
        return JsonObject.of("hash", model.hash(), "classes", each(model.summaries(), ModelJson::summary));
    }

    static <T> JsonArray each(List<T> items, Function<T, Object> json) {
        return new JsonArray(items.stream().map(json).toList());
    }

    private static JsonObject summary(ClassSummary summary) {
        return new JsonObject()
                .put("name", summary.name())
                .put("origin", summary.origin())
                .put("contours", summary.contours().name().toLowerCase(Locale.ROOT))
                .put("examples", summary.examples())
                .put("minSize", rounded(summary.minSize()))
                .put("maxSize", Double.isFinite(summary.maxSize()) ? rounded(summary.maxSize()) : null)
                .put("symmetry", summary.symmetry())
                .put("views", each(summary.views(), ModelJson::view));
    }

    private static JsonObject view(ClassSummary.View view) {
        return new JsonObject()
                .put("width", rounded(view.width()))
                .put("height", rounded(view.height()))
                .put("outline", each(view.outline(), ModelJson::points))
                .put("parts", each(view.parts(), ModelJson::part));
    }

    private static JsonObject part(ClassSummary.Part part) {
        return new JsonObject()
                .put("curve", points(part.curve()))
                .put("presence", rounded(part.presence()))
                .put("parent", part.parent() < 0 ? null : part.parent())
                .put("correlation", rounded(part.correlation()));
    }

    private static JsonArray points(Polyline line) {
        JsonArray points = new JsonArray();
        for (int i = 0; i < line.size(); i++) {
            points.add(JsonArray.of(rounded(line.x(i)), rounded(line.y(i))));
        }
        return points;
    }

    private static double rounded(double value) {
        return Math.round(value * 1e4) / 1e4;
    }
}
