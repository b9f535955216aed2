package io.shapestream.image;

import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import javax.imageio.ImageIO;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/** Converts between pictures and Java's own images. */
public final class Pictures {
    private Pictures() {}

    /** A new {@code TYPE_INT_RGB} image, for a grey picture too, so that it can be drawn on in colour. */
    public static BufferedImage toBufferedImage(Picture picture) {
        BufferedImage image = new BufferedImage(picture.width(), picture.height(), BufferedImage.TYPE_INT_RGB);
        int[] pixels = ((DataBufferInt) image.getRaster().getDataBuffer()).getData();
        byte[] samples = picture.samples();
        boolean grey = picture.channels() == 1;
        for (int i = 0; i < pixels.length; i++) {
            pixels[i] = grey ? (samples[i] & 0xff) * 0x010101 : YCbCr.rgb(samples, 3 * i);
        }
        return image;
    }

    /**
     * A copy of any kind of image. Deep samples are scaled from the bits in use, and a transparent ground becomes white
     * or black, whichever stands out from what is drawn on it. A grey image of only 0 and 1 is a mask: its 1 becomes 255.
     */
    public static Picture fromBufferedImage(BufferedImage image) {
        PixelRows rows = new PixelRows(image);
        int width = image.getWidth();
        int channels = rows.grey() ? 1 : 3;
        Ground ground = rows.hasAlpha() ? Ground.behind(rows, width, image.getHeight()) : Ground.NONE;
        byte[] samples = new byte[Math.multiplyExact(width * image.getHeight(), channels)];
        int[] argb = new int[width];
        for (int y = 0; y < image.getHeight(); y++) {
            rows.read(y, argb);
            ground.composite(argb);
            store(argb, channels, samples, y * width * channels);
        }
        if (channels == 1) {
            brightenIfBinary(samples);
        }
        return new Picture(width, image.getHeight(), channels, samples);
    }

    /** The bytes of an 8-bit PNG file: grey, with the very same samples, or RGB. */
    public static byte[] png(Picture picture) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ImageOutputStream out = new MemoryCacheImageOutputStream(bytes)) {
            ImageIO.write(picture.channels() == 1 ? toGreyImage(picture) : toBufferedImage(picture), "png", out);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }

    private static BufferedImage toGreyImage(Picture picture) {
        BufferedImage image = new BufferedImage(picture.width(), picture.height(), BufferedImage.TYPE_BYTE_GRAY);
        image.getRaster().setDataElements(0, 0, picture.width(), picture.height(), picture.samples());
        return image;
    }

    private static void brightenIfBinary(byte[] grey) {
        for (byte sample : grey) {
            if ((sample & 0xfe) != 0) {
                return;
            }
        }
        for (int i = 0; i < grey.length; i++) {
            grey[i] = (byte) (255 * grey[i]);
        }
    }

    private static void store(int[] argb, int channels, byte[] samples, int start) {
        for (int x = 0; x < argb.length; x++) {
            int pixel = argb[x];
            if (channels == 1) {
                samples[start + x] = (byte) pixel;
            } else {
                YCbCr.put(pixel >> 16 & 0xff, pixel >> 8 & 0xff, pixel & 0xff, samples, start + 3 * x);
            }
        }
    }
}
