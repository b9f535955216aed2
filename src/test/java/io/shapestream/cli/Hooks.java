package io.shapestream.cli;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Polygon;
import java.awt.Rectangle;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Random;
import java.util.StringJoiner;
import javax.imageio.ImageIO;

/** Pictures of a hook-shaped part, for the commands to learn and find. */
final class Hooks {
    static final int WIDTH = 240;
    static final int HEIGHT = 200;
    private static final int[] X = {0, 30, 30, 65, 65, 50, 80, 100, 90, 90, 0};
    private static final int[] Y = {0, 0, 80, 80, 55, 55, 20, 55, 55, 110, 110};

    private Hooks() {}

    /** The hook's box when its corner is here. */
    static Rectangle at(int x, int y) {
        return new Rectangle(x, y, 100, 110);
    }

    static Path picture(Path file) throws IOException {
        return picture(file, at(70, 45));
    }

    /** Saves a dark hook filling this box, in the format that the file's name ends in. */
    static Path picture(Path file, Rectangle box) throws IOException {
        BufferedImage image = new BufferedImage(WIDTH, HEIGHT, BufferedImage.TYPE_INT_RGB);
        Graphics2D canvas = image.createGraphics();
        canvas.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        canvas.setColor(new Color(0xf0f0f0));
        canvas.fillRect(0, 0, WIDTH, HEIGHT);
        canvas.setColor(new Color(0x202020));
        canvas.translate(box.x, box.y);
        canvas.scale(box.width / 100.0, box.height / 110.0);
        canvas.fill(new Polygon(X, Y, X.length));
        canvas.dispose();
        Files.createDirectories(file.getParent());
        ImageIO.write(image, file.toString().replaceAll(".*\\.", ""), file.toFile());
        return file;
    }

    /** Saves eight pictures and their COCO file, with image ids from 100, hooks as class 7 and an unused class bolt. */
    static Path labelled(Path folder) throws IOException {
        Random random = new Random(5);
        StringJoiner images = new StringJoiner(",");
        StringJoiner boxes = new StringJoiner(",");
        for (int id = 100; id < 108; id++) {
            Rectangle box = new Rectangle(
                    20 + random.nextInt(80),
                    15 + random.nextInt(40),
                    90 + random.nextInt(20),
                    100 + random.nextInt(20));
            picture(folder.resolve(id + ".png"), box);
            images.add("{'id':%d,'file_name':'%d.png','width':%d,'height':%d}".formatted(id, id, WIDTH, HEIGHT));
            boxes.add("{'id':%d,'image_id':%d,'category_id':7,'bbox':[%d,%d,%d,%d]}"
                    .formatted(id, id, box.x, box.y, box.width, box.height));
        }
        String json = "{'categories':[{'id':7,'name':'hook'},{'id':8,'name':'bolt'}],'images':[%s],'annotations':[%s]}"
                .formatted(images, boxes);
        return Files.writeString(folder.resolve("labels.json"), json.replace('\'', '"'));
    }
}
