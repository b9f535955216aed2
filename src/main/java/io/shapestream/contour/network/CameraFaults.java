package io.shapestream.contour.network;

import io.shapestream.image.ImageDecoder;
import io.shapestream.image.Picture;
import io.shapestream.image.Pictures;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Random;
import java.util.SplittableRandom;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageWriteParam;
import javax.imageio.ImageWriter;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/** Spoils a training picture as real cameras do: blur, low light, noise and JPEG compression. */
final class CameraFaults {
    private CameraFaults() {}

    /** Each fault strikes a colour picture with the given chance. */
    static Picture apply(Picture picture, double chance, Random random) {
        byte[] samples = picture.samples().clone();
        if (random.nextDouble() < chance) {
            int passes = 1 + (int) (8 * Math.pow(random.nextDouble(), 3));
            for (int pass = 0; pass < passes; pass++) {
                samples = blurred(blurred(samples, picture, 1, 0), picture, 0, 1);
            }
        }
        if (random.nextDouble() < chance / 3) {
            dim(samples, random.nextFloat(0.4f, 0.8f), random.nextFloat(0.3f, 1));
        }
        if (random.nextDouble() < chance) {
            // Never so much that it buries the picture, whose boundaries could then only be guessed.
            float most = 18
                    / Exposure.of(new Picture(picture.width(), picture.height(), 3, samples))
                            .gain();
            addNoise(samples, (float) Math.pow(most, random.nextDouble()), random);
        }
        Picture spoilt = new Picture(picture.width(), picture.height(), 3, samples);
        return random.nextDouble() < chance ? compressed(spoilt, random.nextFloat(0.3f, 0.95f)) : spoilt;
    }

    /** One pass of the binomial filter 1 2 1, along x or y. */
    private static byte[] blurred(byte[] samples, Picture picture, int dx, int dy) {
        int line = 3 * picture.width();
        int step = 3 * dx + line * dy;
        byte[] out = samples.clone();
        for (int y = dy; y < picture.height() - dy; y++) {
            for (int at = y * line + 3 * dx; at < (y + 1) * line - 3 * dx; at++) {
                int sum = (samples[at - step] & 0xff) + 2 * (samples[at] & 0xff) + (samples[at + step] & 0xff);
                out[at] = (byte) ((sum + 1 + dx) >> 2);
            }
        }
        return out;
    }

    private static void dim(byte[] samples, float gain, float place) {
        float black = 255 * (1 - gain) * (1 - place);
        for (int at = 0; at < samples.length; at++) {
            int level = samples[at] & 0xff;
            samples[at] = Sample.toByte(at % 3 == 0 ? black + gain * level : 128 + gain * (level - 128));
        }
    }

    private static void addNoise(byte[] samples, float sigma, Random random) {
        float colourSigma = random.nextBoolean() ? 0 : sigma * random.nextFloat();
        SplittableRandom fast = new SplittableRandom(random.nextLong());
        for (int at = 0; at < samples.length; at++) {
            float noise = (float) fast.nextGaussian() * (at % 3 == 0 ? sigma : colourSigma);
            samples[at] = Sample.toByte((samples[at] & 0xff) + noise);
        }
    }

    private static Picture compressed(Picture picture, float quality) {
        ImageWriter writer = ImageIO.getImageWritersByFormatName("jpeg").next();
        ImageWriteParam settings = writer.getDefaultWriteParam();
        settings.setCompressionMode(ImageWriteParam.MODE_EXPLICIT);
        settings.setCompressionQuality(quality);
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (MemoryCacheImageOutputStream out = new MemoryCacheImageOutputStream(bytes)) {
            writer.setOutput(out);
            writer.write(null, new IIOImage(Pictures.toBufferedImage(picture), null, null), settings);
            out.flush();
            Picture decoded = ImageDecoder.decode(bytes.toByteArray());
            return decoded.channels() == 3 ? decoded : picture;
        } catch (IOException e) {
            throw new IllegalStateException("a JPEG made in memory could not be read back", e);
        } finally {
            writer.dispose();
        }
    }
}
