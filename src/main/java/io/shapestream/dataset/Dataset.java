package io.shapestream.dataset;

import java.nio.file.Path;
import java.util.List;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/**
 * Labelled images, whatever format they came in.
 *
 * @param notes one line for each label that was repaired or left out
 */
public record Dataset(String format, List<Category> categories, List<LabelledImage> images, List<String> notes) {
    public Dataset {
        categories = List.copyOf(categories);
        images = List.copyOf(images);
        notes = List.copyOf(notes);
    }

    /** One line on what was read, such as "COCO: 48 images (24 without objects); mug 33 (31 with outlines)". */
    public String summary() {
        long empty = images.stream().filter(image -> image.objects().isEmpty()).count();
        StringBuilder line =
                new StringBuilder(format + ": " + images.size() + (images.size() == 1 ? " image" : " images"));
        line.append(empty == 0 ? "" : " (" + empty + " without objects)");
        images.stream()
                .flatMap(image -> image.objects().stream())
                .collect(Collectors.groupingBy(LabelledObject::className, TreeMap::new, Collectors.toList()))
                .forEach((name, objects) -> {
                    StringJoiner kinds = new StringJoiner(", ", " (", ")").setEmptyValue("");
                    count(objects, object -> !object.outline().isEmpty(), "with outlines", kinds);
                    count(objects, object -> !object.fragments().isEmpty(), "with marked fragments", kinds);
                    count(objects, LabelledObject::ignored, "ignored as crowds or difficult", kinds);
                    line.append("; " + name + " " + objects.size() + kinds);
                });
        return line.toString();
    }

    /** The same labels on other files of the same sizes, such as ready contour maps. */
    public Dataset withFiles(UnaryOperator<Path> replace) {
        return withImages(images.stream()
                .map(image -> new LabelledImage(
                        image.id(), replace.apply(image.file()), image.width(), image.height(), image.objects()))
                .toList());
    }

    public Dataset withImages(List<LabelledImage> others) {
        return new Dataset(format, categories, others, notes);
    }

    private static void count(
            List<LabelledObject> objects, Predicate<LabelledObject> kind, String words, StringJoiner to) {
        long count = objects.stream().filter(kind).count();
        if (count > 0) {
            to.add(count + " " + words);
        }
    }

    /** A class, with the id that the data gives it. */
    public record Category(long id, String name) {}
}
