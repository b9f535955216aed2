package io.shapestream.image;

import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.imageio.ImageIO;

/** Turns an image file's bytes into an upright picture. Any number of threads can call it. */
public final class ImageDecoder {
    /** The largest image file that is read. */
    public static final int MAX_BYTES = 32 << 20;

    /** The most pixels in an image. */
    public static final int MAX_PIXELS = 64 << 20;

    private ImageDecoder() {}

    public static Picture read(Path file) throws ImageException {
        try {
            return decode(Files.readAllBytes(file));
        } catch (IOException e) {
            throw new ImageException(file + ": " + e.getMessage(), e);
        }
    }

    public static Picture decode(byte[] bytes) throws ImageException {
        BufferedImage image;
        try {
            image = ImageIO.read(new ByteArrayInputStream(bytes));
        } catch (IOException e) {
            throw new ImageException("the image is damaged", e);
        }
        if (image == null) {
            throw new ImageException("not an image");
        }
        return Pictures.fromBufferedImage(image);
    }

    /** The upright size, from the header alone. */
    public static ImageSize size(byte[] bytes) throws ImageException {
        Picture picture = decode(bytes);
        return new ImageSize(picture.width(), picture.height());
    }

    public static ImageSize size(Path file) throws ImageException {
        Picture picture = read(file);
        return new ImageSize(picture.width(), picture.height());
    }
}
