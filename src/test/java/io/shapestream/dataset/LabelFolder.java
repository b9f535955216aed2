package io.shapestream.dataset;

import io.shapestream.geometry.Box;
import io.shapestream.image.Picture;
import io.shapestream.image.Pictures;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.function.IntBinaryOperator;

/** Writes images of 200 by 100 pixels, and their labels. JSON is written with single quotes. */
record LabelFolder(Path root) {
    static final int WIDTH = 200;
    static final int HEIGHT = 100;

    static final Box MUG = new Box(20, 10, 60, 50);
    static final Box SWAN = new Box(110, 30, 70, 40);

    enum Format {
        COCO,
        VOC,
        YOLO,
        LABELME,
        MASKS,
        GROUNDTRUTH
    }

    static List<Box> boxes(Dataset data) {
        return objects(data).stream().map(LabelledObject::box).toList();
    }

    static List<LabelledObject> objects(Dataset data) {
        return data.images().stream().flatMap(image -> image.objects().stream()).toList();
    }

    static String vocObject(String name, Object xmin, Object ymin, Object xmax, Object ymax) {
        return "<object><name>" + name + "</name><bndbox><xmin>" + xmin + "</xmin><ymin>" + ymin + "</ymin><xmax>"
                + xmax + "</xmax><ymax>" + ymax + "</ymax></bndbox></object>";
    }

    /** Labels a.png with a mug and a swan, leaves b.png as background, and returns the file that holds a's labels. */
    Path write(Format format, Box mug, Box swan) throws IOException {
        image("images/a.png");
        image("images/b.png");
        return switch (format) {
            case COCO -> json("labels.json", """
                    {'images': [{'id': 2, 'file_name': 'images/b.png'}, {'id': 1, 'file_name': 'images/a.png', 'width': 200, 'height': 100}],
                     'categories': [{'id': 2, 'name': 'swan'}, {'id': 1, 'name': 'mug'}],
                     'annotations': [{'id': 1, 'image_id': 1, 'category_id': 2, 'bbox': SWAN}, {'id': 2, 'image_id': 1, 'category_id': 1, 'bbox': MUG}]}
                    """.replace("SWAN", coco(swan)).replace("MUG", coco(mug)));
            case VOC ->
                text(
                        "Annotations/a.xml",
                        "<annotation><filename>a.png</filename>" + voc("mug", mug) + voc("swan", swan)
                                + "</annotation>");
            case YOLO -> {
                text("data.yaml", "train: images\nnames: [swan, mug]\n");
                yield text("labels/a.txt", yolo(1, mug) + yolo(0, swan));
            }
            case LABELME ->
                json(
                        "images/a.json",
                        "{'shapes': [" + labelMe("mug", mug) + ", " + labelMe("swan", swan)
                                + "], 'imagePath': 'a.png'}");
            case MASKS -> {
                image("masks/swan/a.png", (x, y) -> swan.contains(x + 0.5, y + 0.5) ? 255 : 0);
                yield image("masks/mug/a.png", (x, y) -> mug.contains(x + 0.5, y + 0.5) ? 1 : 0);
            }
            case GROUNDTRUTH -> {
                text("images/a_swans.groundtruth", corners(swan));
                yield text("images/a_mugs.groundtruth", corners(mug));
            }
        };
    }

    /** A COCO file about a.png, image 1, with mug as category 1. */
    Dataset coco(String... annotations) throws IOException {
        image("a.png");
        return Datasets.read(json(
                "coco.json",
                "{'images': [{'id': 1, 'file_name': 'a.png'}], 'categories': [{'id': 1, 'name': 'mug'}],"
                        + " 'annotations': [{'image_id': 1, 'category_id': 1, "
                        + String.join("}, {'image_id': 1, 'category_id': 1, ", annotations) + "}]}"));
    }

    Dataset read() throws DatasetException {
        return Datasets.read(root);
    }

    Path image(String name) throws IOException {
        return image(name, (x, y) -> 128);
    }

    Path image(String name, IntBinaryOperator grey) throws IOException {
        byte[] samples = new byte[WIDTH * HEIGHT];
        for (int i = 0; i < samples.length; i++) {
            samples[i] = (byte) grey.applyAsInt(i % WIDTH, i / WIDTH);
        }
        return Files.write(place(name), Pictures.png(new Picture(WIDTH, HEIGHT, 1, samples)));
    }

    Path json(String name, String json) throws IOException {
        return text(name, json.replace('\'', '"'));
    }

    Path text(String name, String text) throws IOException {
        return Files.writeString(place(name), text);
    }

    private Path place(String name) throws IOException {
        Files.createDirectories(LabelFile.folder(root.resolve(name)));
        return root.resolve(name);
    }

    private static String coco(Box box) {
        return List.of(box.x(), box.y(), box.width(), box.height()).toString();
    }

    private static String voc(String name, Box box) {
        return vocObject(name, (int) box.x() + 1, (int) box.y() + 1, (int) box.right(), (int) box.bottom());
    }

    private static String yolo(int number, Box box) {
        return String.format(
                Locale.ROOT,
                "%d %.6f %.6f %.6f %.6f%n",
                number,
                box.centreX() / WIDTH,
                box.centreY() / HEIGHT,
                box.width() / WIDTH,
                box.height() / HEIGHT);
    }

    private static String labelMe(String name, Box box) {
        return "{'label': '" + name + "', 'shape_type': 'rectangle', 'group_id': null, 'points': "
                + List.of(List.of(box.right(), box.y()), List.of(box.x(), box.bottom())) + "}";
    }

    private static String corners(Box box) {
        return box.x() + " " + box.y() + " " + box.right() + " " + box.bottom() + " \n";
    }
}
