package io.shapestream.evaluation;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.StringJoiner;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;

/** Pictures of a part to learn and find. */
final class Anvils {
    /** An anvil of 100 by 70. */
    private static final int[] X = {0, 100, 100, 75, 70, 90, 25, 45, 40};

    private static final int[] Y = {0, 0, 20, 25, 50, 70, 70, 50, 25};

    private Anvils() {}

    static BufferedImage picture(int width, int height, int left, int top, int type) {
        BufferedImage image = new BufferedImage(width, height, type);
        Graphics2D pen = image.createGraphics();
        pen.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        pen.setColor(Color.LIGHT_GRAY);
        pen.translate(left, top);
        pen.fillPolygon(X, Y, X.length);
        pen.dispose();
        return image;
    }

    /** Saves pictures and their COCO file, and returns that. */
    static Path labelled(Path folder, String part, int count) throws IOException {
        Random random = new Random(count);
        StringJoiner images = new StringJoiner(",");
        StringJoiner objects = new StringJoiner(",");
        for (int id = 0; id < count; id++) {
            int left = 25 + random.nextInt(50);
            int top = 25 + random.nextInt(40);
            ImageIO.write(
                    picture(200, 160, left, top, BufferedImage.TYPE_INT_RGB),
                    "png",
                    folder.resolve(part + id + ".png").toFile());
            List<Integer> polygon = IntStream.range(0, 2 * X.length)
                    .mapToObj(i -> i % 2 == 0 ? left + X[i / 2] : top + Y[i / 2])
                    .toList();
            images.add("{'id': " + id + ", 'file_name': '" + part + id + ".png'}");
            objects.add("{'image_id': " + id + ", 'category_id': 1, 'segmentation': [" + polygon + "]}");
        }
        String json = "{'categories': [{'id': 1, 'name': 'anvil'}], 'images': [" + images + "], 'annotations': ["
                + objects + "]}";
        return Files.writeString(folder.resolve("anvil-" + part + ".json"), json.replace('\'', '"'));
    }
}
