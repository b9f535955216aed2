package io.shapestream.evaluation;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import io.shapestream.dataset.Dataset;
import io.shapestream.detection.Detection;
import io.shapestream.geometry.Box;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Writes COCO's results format. Numbers are not rounded, so that another scorer sees the same ties and overlaps. */
final class CocoResults {
    private CocoResults() {}

    static byte[] json(Dataset data, List<ImageResult> results) {
        Map<String, Long> categoryIds = new HashMap<>();
        data.categories().forEach(category -> categoryIds.put(category.name(), category.id()));
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (JsonGenerator json = new JsonFactory().createGenerator(bytes)) {
            json.writeStartArray();
            for (int i = 0; i < results.size(); i++) {
                for (Detection detection : results.get(i).detections()) {
                    Long categoryId = categoryIds.get(detection.className());
                    if (categoryId != null) {
                        write(json, data.images().get(i).id(), categoryId, detection);
                    }
                }
            }
            json.writeEndArray();
            json.writeRaw('\n');
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }

    private static void write(JsonGenerator json, long imageId, long categoryId, Detection detection)
            throws IOException {
        Box box = detection.box();
        json.writeStartObject();
        json.writeNumberField("image_id", imageId);
        json.writeNumberField("category_id", categoryId);
        json.writeFieldName("bbox");
        json.writeArray(new double[] {box.x(), box.y(), box.width(), box.height()}, 0, 4);
        json.writeNumberField("score", detection.score());
        json.writeEndObject();
    }
}
