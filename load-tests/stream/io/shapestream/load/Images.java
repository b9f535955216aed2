package io.shapestream.load;

import static java.nio.charset.StandardCharsets.US_ASCII;

import io.shapestream.demo.DemoCamera;
import io.shapestream.image.ImageDecoder;
import io.shapestream.image.ImageException;
import io.shapestream.render.ImageBytes;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javax.imageio.ImageIO;

/** The frames that the load tests send. */
public final class Images {
    /** One grey pixel, which takes no time to look at. */
    public static final List<byte[]> BLANK = List.of("P5 1 1 255 x".getBytes(US_ASCII));

    private static final int COUNT = 24;

    private Images() {}

    /** Moments of the demo's scenes. */
    static List<byte[]> drawn() throws IOException {
        List<DemoCamera> scenes = DemoCamera.scenes();
        List<byte[]> images = new ArrayList<>();
        for (int i = 0; i < COUNT; i++) {
            images.add(scenes.get(i % scenes.size()).frame(i));
        }
        return resized(images, 640, 480);
    }

    /** The first JPEG files of a folder. */
    static List<byte[]> read(Path folder) throws IOException {
        List<byte[]> images = new ArrayList<>();
        try (Stream<Path> files = Files.list(folder)) {
            for (Path file : files.filter(path -> path.toString().matches("(?i).*\\.jpe?g"))
                    .sorted()
                    .limit(COUNT)
                    .toList()) {
                images.add(Files.readAllBytes(file));
            }
        }
        if (images.isEmpty()) {
            throw new IOException(folder + " holds no JPEG file");
        }
        return images;
    }

    static boolean isReadable(byte[] image) {
        try {
            ImageDecoder.decode(image);
            return true;
        } catch (ImageException broken) {
            return false;
        }
    }

    static List<byte[]> resized(List<byte[]> images, int width, int height) throws IOException {
        List<byte[]> resized = new ArrayList<>();
        for (byte[] image : images) {
            BufferedImage canvas = new BufferedImage(width, height, BufferedImage.TYPE_3BYTE_BGR);
            Graphics2D pen = canvas.createGraphics();
            pen.setRenderingHint(RenderingHints.KEY_INTERPOLATION, RenderingHints.VALUE_INTERPOLATION_BILINEAR);
            pen.drawImage(ImageIO.read(new ByteArrayInputStream(image)), 0, 0, width, height, null);
            pen.dispose();
            resized.add(ImageBytes.jpeg(canvas));
        }
        return resized;
    }
}
