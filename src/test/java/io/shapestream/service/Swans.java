package io.shapestream.service;

import io.shapestream.model.BuiltInModels;
import io.shapestream.render.ImageBytes;
import io.shapestream.render.Paths;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.geom.Path2D;
import java.awt.image.BufferedImage;
import java.io.IOException;

/** Pictures of the built-in swan's own outline, filled. */
final class Swans {
    static final int CELL = 200;

    private Swans() {}

    /** A PNG with one swan in the middle of each square cell. */
    static byte[] grid(int columns, int rows) throws IOException {
        Path2D swan = new Path2D.Double();
        BuiltInModels.load("swan")
                .summaries()
                .get(0)
                .views()
                .get(0)
                .outline()
                .forEach(line -> swan.append(Paths.of(line), true));
        BufferedImage image = new BufferedImage(columns * CELL, rows * CELL, BufferedImage.TYPE_3BYTE_BGR);
        for (int cell = 0; cell < columns * rows; cell++) {
            Graphics2D pen = image.createGraphics();
            pen.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
            pen.translate(cell % columns * CELL, cell / columns * CELL);
            pen.setColor(new Color(30, 70, 110));
            pen.fillRect(0, 0, CELL, CELL);
            pen.translate(CELL / 2, CELL / 2);
            pen.scale(0.55 * CELL, 0.55 * CELL);
            pen.setColor(Color.WHITE);
            pen.fill(swan);
            pen.dispose();
        }
        return ImageBytes.png(image);
    }
}
