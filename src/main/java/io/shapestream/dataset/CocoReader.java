package io.shapestream.dataset;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** COCO's object detection format, with polygons or run-length masks. It holds one annotation in memory at a time. */
final class CocoReader {
    private static final int MAX_BYTES = 512 << 20;
    private static final String WHOLE_NUMBER = "-?\\d{1,18}";

    private final Path file;
    private final byte[] bytes;
    private final DatasetBuilder data;
    private final ImageFinder finder;
    private final Map<String, DatasetBuilder.Entry> images = new HashMap<>();
    private final Map<String, String> classNames = new LinkedHashMap<>();
    private final List<Path> moved = new ArrayList<>();

    private interface ItemReader {
        void read(JsonNode item, int number) throws DatasetException;
    }

    CocoReader(Path file, ImageFinder finder, DatasetBuilder data) throws DatasetException {
        this.file = file;
        this.finder = finder;
        this.data = data;
        bytes = LabelFile.bytes(file, MAX_BYTES);
    }

    void read() throws DatasetException {
        each("categories", this::category);
        each("images", this::image);
        if (!moved.isEmpty()) {
            data.note(
                    file + ": repaired: " + moved.size() + " of the image paths lead nowhere, and the images were found"
                            + " nearby, such as " + moved.get(0));
        }
        each("annotations", this::annotation);
        // Last, since Roboflow lists an unused parent category under the name of a real one.
        classNames.keySet().forEach(this::register);
    }

    private void each(String list, ItemReader reader) throws DatasetException {
        int lists = 0;
        try (JsonParser parser = Json.MAPPER.createParser(bytes)) {
            boolean object = parser.nextToken() == JsonToken.START_OBJECT;
            while (object && parser.nextToken() == JsonToken.FIELD_NAME) {
                boolean wanted = parser.currentName().equals(list);
                if (parser.nextToken() == JsonToken.START_ARRAY && wanted) {
                    lists++;
                    for (int number = 1; parser.nextToken() != JsonToken.END_ARRAY; number++) {
                        reader.read(Json.MAPPER.readTree(parser), number);
                    }
                }
                parser.skipChildren();
            }
            if (object && parser.nextToken() != null) {
                throw new DatasetException(file + ": more follows the JSON object; a COCO file holds just one");
            }
        } catch (DatasetException e) {
            throw e;
        } catch (IOException e) {
            throw Json.malformed(file, "JSON", e);
        }
        if (lists != 1) {
            throw new DatasetException(file + ": it has " + (lists == 0 ? "no" : "more than one") + " \"" + list
                    + "\" list; a COCO file is a JSON object with \"images\", \"annotations\" and \"categories\"");
        }
    }

    private void category(JsonNode category, int number) throws DatasetException {
        String id = requiredId(category, "category " + number);
        String name = category.path("name").asText("");
        String other = classNames.put(id, name);
        if (other != null && !other.equals(name)) {
            throw new DatasetException(file + ": the categories " + LabelFile.quoted(other) + " and "
                    + LabelFile.quoted(name) + " share the id " + LabelFile.quoted(id) + "; give each its own");
        }
    }

    private void image(JsonNode image, int number) throws DatasetException {
        String id = requiredId(image, "image " + number);
        String written = image.path("file_name").asText("");
        if (written.isBlank()) {
            throw new DatasetException(file + ": image " + number + " has no \"file_name\"");
        }
        Path path = finder.resolve(file, written);
        DatasetBuilder.Entry other = images.get(id);
        if (other != null) {
            if (other.file().equals(path)) {
                return;
            }
            throw new DatasetException(file + ": the images " + other.file() + " and " + path + " share the id "
                    + LabelFile.quoted(id) + "; give each its own");
        }
        if (!path.equals(ImageFinder.asWritten(file, written))) {
            moved.add(path);
        }
        DatasetBuilder.Entry entry = id.matches(WHOLE_NUMBER) ? data.image(path, Long.parseLong(id)) : data.image(path);
        images.put(id, entry.declares(Json.number(image.path("width")), Json.number(image.path("height"))));
    }

    private void annotation(JsonNode annotation, int number) throws DatasetException {
        String ownId = id(annotation.path("id"));
        String where = file + ", annotation " + (ownId.matches(WHOLE_NUMBER) ? ownId : "number " + number);
        String imageId = id(annotation.path("image_id"));
        String categoryId = id(annotation.path("category_id"));
        DatasetBuilder.Entry image = images.get(imageId);
        String className = classNames.get(categoryId);
        if (image == null || className == null) {
            data.note(where + ": left out: no " + (image == null ? "image" : "category") + " has the id "
                    + LabelFile.quoted(image == null ? imageId : categoryId));
            return;
        }
        register(categoryId);
        Label label = new Label(where + " in " + LabelFile.name(image.file()), className);
        label.ignored = Json.flag(annotation.path("iscrowd")) || Json.flag(annotation.path("ignore"));
        segmentation(annotation.path("segmentation"), label);
        box(annotation.path("bbox"), label);
        image.add(label);
    }

    private void box(JsonNode bbox, Label label) {
        double[] box = Json.numbers(bbox);
        if (box.length != 4 || !Arrays.stream(box).allMatch(Double::isFinite) || box[2] * box[3] == 0) {
            if (!label.polygons.isEmpty()) {
                data.note(label.where + ": repaired: it has no usable box, so its outline's bounds are taken");
                return;
            }
        } else if (box[2] < 0 || box[3] < 0) {
            data.note(label.where + ": repaired: its box has a negative side, and is taken as dragged backwards");
        }
        if (box.length == 4) {
            label.box(box[0], box[1], box[0] + box[2], box[1] + box[3]);
        }
    }

    private void segmentation(JsonNode segmentation, Label label) throws DatasetException {
        if (segmentation.has("counts")) {
            Mask mask = RunLengths.decode(segmentation);
            if (mask == null) {
                data.note(label.where + ": repaired: dropped a run-length mask that does not add up to its size");
            } else {
                label.blobs(mask.blobs(label.where).stream()
                        .filter(blob -> blob.area() >= Mask.LEAST_AREA)
                        .toList());
            }
        } else if (segmentation.path(0).isValueNode()) {
            label.polygons.add(Json.numbers(segmentation));
        } else {
            for (JsonNode polygon : segmentation) {
                if (!polygon.isEmpty()) {
                    label.polygons.add(Json.numbers(polygon));
                }
            }
        }
    }

    private void register(String categoryId) {
        if (categoryId.matches(WHOLE_NUMBER)) {
            data.category(classNames.getOrDefault(categoryId, ""), Long.parseLong(categoryId));
        }
    }

    private String requiredId(JsonNode item, String what) throws DatasetException {
        String id = id(item.path("id"));
        if (id.isEmpty()) {
            throw new DatasetException(file + ": " + what + " has no \"id\"");
        }
        return id;
    }

    /** 7, 7.0 and "7" are one id. */
    private static String id(JsonNode node) {
        return node.canConvertToExactIntegral() && node.canConvertToLong()
                ? Long.toString(node.asLong())
                : node.asText("").strip();
    }
}
