package io.shapestream.cli;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import javax.imageio.ImageIO;

/**
 * Runs {@code detect} on a picture of its own, in the folder given. The launcher archives the classes that this loads,
 * so that real runs start sooner.
 */
public final class Rehearsal {
    private static final int SIDE = 320;

    private Rehearsal() {}

    public static void main(String[] args) throws IOException {
        // A thick ring with a bar through it has enough corners to reach every stage.
        BufferedImage image = new BufferedImage(SIDE, SIDE, BufferedImage.TYPE_INT_RGB);
        for (int y = 0; y < SIDE; y++) {
            for (int x = 0; x < SIDE; x++) {
                double radius = Math.hypot(x - SIDE / 2.0, y - SIDE / 2.0);
                boolean ring = radius > 60 && radius < 100;
                boolean bar = Math.abs(x - 130) < 35 && Math.abs(y - 160) < 130;
                image.setRGB(x, y, ring == bar ? 0xf0e0d0 : 0x203060);
            }
        }
        Path folder = Path.of(args[0]);
        Path jpeg = folder.resolve("rehearsal.jpg");
        Path png = folder.resolve("rehearsal.png");
        ImageIO.write(image, "jpeg", jpeg.toFile());
        ImageIO.write(image, "png", png.toFile());
        ShapeStream.main(new String[] {"detect", "--min-score", "0", jpeg.toString(), png.toString()});
    }
}
