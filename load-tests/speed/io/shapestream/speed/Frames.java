package io.shapestream.speed;

import static java.nio.charset.StandardCharsets.US_ASCII;

import io.shapestream.image.ImageDecoder;
import io.shapestream.image.ImageFiles;
import io.shapestream.image.Picture;
import io.shapestream.image.Pictures;
import io.shapestream.image.Resampling;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;

/** The frames that are timed: an even sample of KO8's 640x480 kitchens, and other files made from them. */
record Frames(List<Path> paths) {
    private static final int COUNT = 40;
    private static final int WIDTH = 640;
    private static final int HEIGHT = 480;

    static Frames in(Path data) throws IOException {
        List<Path> all = ImageFiles.list(List.of(data.resolve("ko8/single/test")));
        return new Frames(IntStream.range(0, COUNT)
                .mapToObj(i -> all.get(i * all.size() / COUNT))
                .toList());
    }

    /** Every {@code step}th frame. */
    Frames sample(int step) {
        return new Frames(IntStream.range(0, paths.size() / step)
                .mapToObj(i -> paths.get(i * step))
                .toList());
    }

    List<byte[]> bytes() throws IOException {
        List<byte[]> files = new ArrayList<>();
        for (Path path : paths) {
            files.add(Files.readAllBytes(path));
        }
        return files;
    }

    /** One JPEG tiled with frames. It has as much detail a pixel as they have, which an enlarged frame would not. */
    byte[] mosaic(int width, int height) throws IOException {
        BufferedImage mosaic = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
        int next = 0;
        for (int y = 0; y < height; y += HEIGHT) {
            for (int x = 0; x < width; x += WIDTH) {
                Picture tile = ImageDecoder.read(paths.get(7 * next++ % paths.size()));
                mosaic.getRaster().setRect(x, y, Pictures.toBufferedImage(tile).getRaster());
            }
        }
        return encoded(mosaic, "jpeg");
    }

    /** A JPEG of random grey blocks, {@code grain} pixels a side. */
    static byte[] noise(int grain) throws IOException {
        byte[] levels = new byte[WIDTH / grain * (HEIGHT / grain)];
        new Random(grain).nextBytes(levels);
        Picture small = new Picture(WIDTH / grain, HEIGHT / grain, 1, levels);
        return encoded(Pictures.toBufferedImage(Resampling.resized(small, WIDTH, HEIGHT)), "jpeg");
    }

    /** The frames in a format that Java can write, or as PGM. */
    List<byte[]> as(String format) throws IOException {
        List<byte[]> files = new ArrayList<>();
        for (Path path : paths) {
            Picture picture = ImageDecoder.read(path);
            files.add(format.equals("pgm") ? pgm(picture) : encoded(Pictures.toBufferedImage(picture), format));
        }
        return files;
    }

    /** The frames as WebP, which Java cannot write; empty if there is no ffmpeg that can. */
    Optional<List<byte[]>> asWebp() throws InterruptedException {
        List<byte[]> files = new ArrayList<>();
        try {
            for (Path path : paths) {
                Process ffmpeg = new ProcessBuilder(
                                "ffmpeg", "-nostdin", "-i", path.toString(), "-c:v", "libwebp", "-f", "image2pipe", "-")
                        .redirectError(ProcessBuilder.Redirect.DISCARD)
                        .start();
                files.add(ffmpeg.getInputStream().readAllBytes());
                if (ffmpeg.waitFor() != 0) {
                    return Optional.empty();
                }
            }
        } catch (IOException e) {
            return Optional.empty();
        }
        return Optional.of(files);
    }

    private static byte[] pgm(Picture picture) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        out.writeBytes(("P5 " + picture.width() + " " + picture.height() + " 255\n").getBytes(US_ASCII));
        for (int i = 0; i < picture.width() * picture.height(); i++) {
            out.write(picture.samples()[i * picture.channels()]);
        }
        return out.toByteArray();
    }

    private static byte[] encoded(BufferedImage image, String format) throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        if (!ImageIO.write(image, format, out)) {
            throw new IOException("this Java cannot write " + format);
        }
        return out.toByteArray();
    }
}
