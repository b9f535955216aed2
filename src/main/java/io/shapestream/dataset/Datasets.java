package io.shapestream.dataset;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.shapestream.geometry.Box;
import io.shapestream.geometry.Polyline;
import java.io.IOException;
import java.nio.file.Path;
import java.util.*;

/** Reads annotations. */
public final class Datasets {
    private Datasets() {}

    public static Dataset read(Path path) throws DatasetException {
        JsonNode root;
        try {
            root = new ObjectMapper().readTree(path.toFile());
        } catch (IOException e) {
            throw new DatasetException(path + ": " + e.getMessage(), e);
        }
        Map<Long, Dataset.Category> categories = new LinkedHashMap<>();
        for (JsonNode c : root.path("categories")) {
            categories.put(c.path("id").asLong(), new Dataset.Category(c.path("id").asLong(), c.path("name").asText()));
        }
        Map<Long, List<LabelledObject>> objects = new HashMap<>();
        for (JsonNode a : root.path("annotations")) {
            JsonNode b = a.path("bbox");
            List<Polyline> outline = new ArrayList<>();
            for (JsonNode polygon : a.path("segmentation")) {
                float[] xy = new float[polygon.size() + 2];
                for (int i = 0; i < xy.length; i++) {
                    xy[i] = polygon.path(i % polygon.size()).floatValue();
                }
                outline.add(Polyline.of(xy));
            }
            Box box = new Box(b.path(0).asDouble(), b.path(1).asDouble(), b.path(2).asDouble(), b.path(3).asDouble());
            String name = Objects.requireNonNull(categories.get(a.path("category_id").asLong())).name();
            objects.computeIfAbsent(a.path("image_id").asLong(), id -> new ArrayList<>())
                    .add(new LabelledObject(name, box, outline, List.of(), a.path("iscrowd").asBoolean()));
        }
        List<LabelledImage> images = new ArrayList<>();
        for (JsonNode i : root.path("images")) {
            long id = i.path("id").asLong();
            images.add(new LabelledImage(id, path.resolveSibling(i.path("file_name").asText()).normalize(),
                    i.path("width").asInt(), i.path("height").asInt(), objects.getOrDefault(id, List.of())));
        }
        return new Dataset("COCO", List.copyOf(categories.values()), images, List.of());
    }
}
