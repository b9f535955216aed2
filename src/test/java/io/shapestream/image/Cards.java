package io.shapestream.image;

import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Objects;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageWriteParam;
import javax.imageio.ImageWriter;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/**
 * A test card of two rectangles, saved in many ways. The card-* resources hold the same card as Pillow, OpenCV and
 * ImageMagick save it.
 */
final class Cards {
    static final int WIDTH = 64;
    static final int HEIGHT = 48;

    private Cards() {}

    static int rgb(int x, int y) {
        if (x >= 8 && x < 32 && y >= 8 && y < 24) {
            return 0xc81e1e;
        }
        return x >= 40 && x < 56 && y >= 24 && y < 40 ? 0x1428a0 : 0xe6dcc8;
    }

    static int luma(int x, int y) {
        int rgb = rgb(x, y);
        return (int) Math.round(0.299 * (rgb >> 16) + 0.587 * (rgb >> 8 & 0xff) + 0.114 * (rgb & 0xff));
    }

    static BufferedImage colour() {
        BufferedImage image = new BufferedImage(WIDTH, HEIGHT, BufferedImage.TYPE_3BYTE_BGR);
        for (int i = 0; i < WIDTH * HEIGHT; i++) {
            image.setRGB(i % WIDTH, i / WIDTH, rgb(i % WIDTH, i / WIDTH));
        }
        return image;
    }

    static BufferedImage grey(int bits) {
        int type = bits == 8 ? BufferedImage.TYPE_BYTE_GRAY : BufferedImage.TYPE_USHORT_GRAY;
        BufferedImage image = new BufferedImage(WIDTH, HEIGHT, type);
        for (int i = 0; i < WIDTH * HEIGHT; i++) {
            long level = Math.round(luma(i % WIDTH, i / WIDTH) * ((1 << bits) - 1) / 255.0);
            image.getRaster().setSample(i % WIDTH, i / WIDTH, 0, (int) level);
        }
        return image;
    }

    /** The mean difference in brightness from the card. */
    static double error(Picture picture) {
        double sum = 0;
        for (int i = 0; i < WIDTH * HEIGHT; i++) {
            sum += Math.abs(picture.luma(i % WIDTH, i / WIDTH) - luma(i % WIDTH, i / WIDTH));
        }
        return sum / (WIDTH * HEIGHT);
    }

    static byte[] saved(BufferedImage image, String format) throws IOException {
        return saved(image, format, false);
    }

    static byte[] saved(BufferedImage image, String format, boolean progressive) throws IOException {
        ImageWriter writer = ImageIO.getImageWritersByFormatName(format).next();
        ImageWriteParam param = writer.getDefaultWriteParam();
        if (progressive) {
            param.setProgressiveMode(ImageWriteParam.MODE_DEFAULT);
        }
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ImageOutputStream out = new MemoryCacheImageOutputStream(bytes)) {
            writer.setOutput(out);
            writer.write(null, new IIOImage(image, null, null), param);
        }
        return bytes.toByteArray();
    }

    static byte[] resource(String name) throws IOException {
        try (InputStream in = Objects.requireNonNull(Cards.class.getResourceAsStream(name), name)) {
            return in.readAllBytes();
        }
    }

    static byte[] withExifTurn(byte[] jpeg, int orientation) {
        return ByteBuffer.allocate(jpeg.length + 36)
                .put(jpeg, 0, 2)
                .putInt(0xffe10000 + 34)
                .put("Exif\0\0MM\0*".getBytes(StandardCharsets.ISO_8859_1))
                .putInt(8)
                .putShort((short) 1)
                .putInt(0x01120003)
                .putInt(1)
                .putInt(orientation << 16)
                .putInt(0)
                .put(jpeg, 2, jpeg.length - 2)
                .array();
    }

    /** Where a JPEG's first segment with this marker starts, or -1. */
    static int segment(byte[] jpeg, int marker) {
        return new String(jpeg, StandardCharsets.ISO_8859_1).indexOf("\u00ff" + (char) marker);
    }
}
