package io.shapestream.dataset;

import com.fasterxml.jackson.databind.JsonNode;
import io.shapestream.geometry.Box;
import io.shapestream.image.ImageDecoder;
import io.shapestream.image.Picture;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * LabelMe: one JSON file an image. Shapes of one label and group are one object. Lines and line strips are marked
 * fragments of the object that they lie on.
 */
final class LabelMeReader {
    private static final int CIRCLE_POINTS = 64;

    /** An ungrouped rectangle and polygon of one label that overlap this much are one object. */
    private static final double SAME_OBJECT = 0.7;

    private final ImageFinder finder;
    private final DatasetBuilder data;

    LabelMeReader(ImageFinder finder, DatasetBuilder data) {
        this.finder = finder;
        this.data = data;
    }

    void read(List<Path> files) throws DatasetException {
        for (Path file : LabelFile.withExtension(files, "json")) {
            Json.Kind kind = Json.kindOf(file);
            if (kind == Json.Kind.LABELME || (kind == Json.Kind.DAMAGED && finder.namesake(file, "") != null)) {
                image(file, Json.tree(file));
            }
        }
    }

    private void image(Path file, JsonNode root) throws DatasetException {
        if (!root.path("shapes").isArray()) {
            throw new DatasetException(file + ": it has no \"shapes\" list, which a LabelMe file needs");
        }
        DatasetBuilder.Entry image = data.image(
                        finder.imageOf(file, root.path("imagePath").asText("")))
                .declares(Json.number(root.path("imageWidth")), Json.number(root.path("imageHeight")));
        List<Label> labels = new ArrayList<>();
        Map<List<String>, Label> groups = new HashMap<>();
        int number = 0;
        for (JsonNode shape : root.path("shapes")) {
            Label label =
                    new Label(file + ", shape " + ++number, shape.path("label").asText(""));
            if (draw(shape, label)) {
                String group = shape.path("group_id").asText("");
                Label first = group.isEmpty() ? null : groups.putIfAbsent(List.of(group, label.className), label);
                if (first == null) {
                    labels.add(label);
                } else {
                    merge(label, first);
                }
            }
        }
        join(labels).forEach(image::add);
    }

    /** False if the shape is left out. */
    private boolean draw(JsonNode shape, Label label) throws DatasetException {
        double[] points = Json.numbers(shape.path("points"));
        String type = shape.path("shape_type").asText("polygon");
        label.ignored = Json.flag(shape.path("difficult"))
                || Json.flag(shape.path("flags").path("difficult"));
        if (!type.matches("polygon|rectangle|oriented_rectangle|rotation|circle|line|linestrip|mask")) {
            data.note(label.where + ": left out: a shape of type " + LabelFile.quoted(type) + " marks no object");
            return false;
        }
        if (points.length < 4
                || points.length % 2 != 0
                || !Arrays.stream(points).allMatch(value -> Math.abs(value) < 1e9)) {
            data.note(label.where + ": left out: its points are not two or more x, y pairs");
            return false;
        }
        switch (type) {
            case "polygon" -> label.polygons.add(points);
            case "circle" -> label.polygons.add(circle(points));
            case "line", "linestrip" -> label.fragments.add(points);
            case "mask" -> label.blobs(mask(shape.path("mask"), bounds(Stream.of(points)), label.where));
            default -> label.box(points);
        }
        return true;
    }

    /** The centre, then a point on the circle. */
    private static double[] circle(double[] points) {
        double radius = Math.hypot(points[2] - points[0], points[3] - points[1]);
        double[] polygon = new double[2 * CIRCLE_POINTS];
        for (int i = 0; i < CIRCLE_POINTS; i++) {
            polygon[2 * i] = points[0] + radius * Math.cos(2 * Math.PI * i / CIRCLE_POINTS);
            polygon[2 * i + 1] = points[1] + radius * Math.sin(2 * Math.PI * i / CIRCLE_POINTS);
        }
        return polygon;
    }

    /** A Base64 PNG that covers the shape's box. */
    private static List<Blob> mask(JsonNode png, Box box, String where) throws DatasetException {
        Picture picture;
        try {
            byte[] bytes = png.binaryValue();
            picture = ImageDecoder.decode(bytes == null ? new byte[0] : bytes);
        } catch (IOException e) {
            throw new DatasetException(where + ": its mask is not a Base64 PNG image", e);
        }
        byte[] values = new byte[picture.width() * picture.height()];
        for (int i = 0; i < values.length; i++) {
            values[i] = (byte) (picture.samples()[i * picture.channels()] == 0 ? 0 : 1);
        }
        return new Mask((int) box.x(), (int) box.y(), picture.width(), picture.height(), values).blobs(where);
    }

    /** Joins the shapes that no group ties together: outlines to their boxes, and then lines to their objects. */
    private List<Label> join(List<Label> labels) {
        List<Label> objects = new ArrayList<>(
                labels.stream().filter(label -> label.corners.length > 0).toList());
        List<Label> boxes = List.copyOf(objects);
        for (Label label : labels) {
            if (label.corners.length == 0 && !label.polygons.isEmpty()) {
                Box extent = bounds(label);
                boxes.stream()
                        .filter(box -> box.polygons.isEmpty() && box.className.equals(label.className))
                        .filter(box -> bounds(box).overlap(extent) >= SAME_OBJECT)
                        .findFirst()
                        .ifPresentOrElse(box -> merge(label, box), () -> objects.add(label));
            }
        }
        for (Label label : labels) {
            if (label.corners.length == 0 && label.polygons.isEmpty()) {
                Label owner = ownerOf(label, objects);
                if (owner == null) {
                    data.note(label.where + ": left out: the line lies on no object; draw a box round the object");
                } else {
                    merge(label, owner);
                }
            }
        }
        return objects;
    }

    /** The smallest object that holds most of the line, of the line's own label if there is one. */
    private static @Nullable Label ownerOf(Label line, List<Label> objects) {
        Box extent = bounds(line);
        Box reach = Box.around(extent.centreX(), extent.centreY(), extent.width() / 2, extent.height() / 2);
        Label owner = null;
        double least = Double.POSITIVE_INFINITY;
        for (Label object : objects) {
            Box tight = bounds(object);
            Box box = Box.around(tight.centreX(), tight.centreY(), 1.1 * tight.width(), 1.1 * tight.height());
            double cost = box.area() + (object.className.equals(line.className) ? 0 : 1e12);
            if (cost < least && box.contains(reach.x(), reach.y()) && box.contains(reach.right(), reach.bottom())) {
                owner = object;
                least = cost;
            }
        }
        return owner;
    }

    private static void merge(Label part, Label whole) {
        whole.box(Stream.of(whole.corners, part.corners)
                .flatMapToDouble(Arrays::stream)
                .toArray());
        whole.polygons.addAll(part.polygons);
        whole.fragments.addAll(part.fragments);
        whole.ignored |= part.ignored;
    }

    private static Box bounds(Label label) {
        return bounds(
                label.corners.length > 0
                        ? Stream.of(label.corners)
                        : Stream.concat(label.polygons.stream(), label.fragments.stream()));
    }

    private static Box bounds(Stream<double[]> curves) {
        double[] xy = curves.flatMapToDouble(Arrays::stream).toArray();
        if (xy.length == 0) {
            return new Box(0, 0, 0, 0);
        }
        double[] corners = {xy[0], xy[1], xy[0], xy[1]};
        for (int i = 0; i < xy.length; i++) {
            corners[i % 2] = Math.min(corners[i % 2], xy[i]);
            corners[2 + i % 2] = Math.max(corners[2 + i % 2], xy[i]);
        }
        return Box.ofCorners(corners[0], corners[1], corners[2], corners[3]);
    }
}
