package io.shapestream.contour.network;

import io.shapestream.image.Picture;
import java.util.Random;

/** A picture, and for each of its pixels the wanted boundary probability, in 255ths. Nothing writes to either. */
final class Sample {
    private static final double GREY_SHARE = 0.12;
    private static final double EXACT_SHARE = 0.4;
    private static final double NEGATIVE_SHARE = 0.05;

    private final Picture picture;
    private final byte[] targets;

    Sample(Picture picture, byte[] targets) {
        this.picture = picture;
        this.targets = targets;
    }

    Picture picture() {
        return picture;
    }

    int width() {
        return picture.width();
    }

    int height() {
        return picture.height();
    }

    float target(int pixel) {
        return (targets[pixel] & 0xff) * (1f / 255);
    }

    Sample withPicture(Picture other) {
        return new Sample(other, targets);
    }

    /** A copy of a colour sample that costs little to make: flipped, with other contrast, level and colours. */
    Sample varied(Random random) {
        boolean grey = random.nextDouble() < GREY_SHARE;
        double contrast = random.nextDouble(0.7, 1.25) * (random.nextDouble() < NEGATIVE_SHARE ? -1 : 1);
        byte[] lumas = levels(contrast, random.nextGaussian() * 10);
        double saturation = grey ? 0 : random.nextDouble(0.6, 1.3) * (random.nextInt(10) == 0 ? -1 : 1);
        byte[] chromas = levels(saturation, grey ? 0 : random.nextGaussian() * 2);
        int cb = random.nextInt(10) == 0 ? 2 : 1;
        boolean flipX = random.nextBoolean();
        boolean flipY = random.nextBoolean();
        byte[] samples = picture.samples();
        byte[] newSamples = new byte[samples.length];
        byte[] newTargets = new byte[targets.length];
        for (int y = 0, to = 0; y < height(); y++) {
            int from = (flipY ? height() - 1 - y : y) * width() + (flipX ? width() - 1 : 0);
            for (int x = 0; x < width(); x++, to++, from += flipX ? -1 : 1) {
                newSamples[3 * to] = lumas[samples[3 * from] & 0xff];
                newSamples[3 * to + 1] = chromas[samples[3 * from + cb] & 0xff];
                newSamples[3 * to + 2] = chromas[samples[3 * from + 3 - cb] & 0xff];
                newTargets[to] = targets[from];
            }
        }
        return new Sample(new Picture(width(), height(), 3, newSamples), newTargets);
    }

    private static byte[] levels(double gain, double shift) {
        byte[] levels = new byte[256];
        for (int level = 0; level < levels.length; level++) {
            levels[level] = toByte((float) (128 + shift + (level - 128) * gain));
        }
        return levels;
    }

    /** Rounds and clips. */
    static byte toByte(float level) {
        return (byte) Math.max(0, Math.min(255, (int) (level + 0.5f)));
    }

    /** A window of the given size, in colour, at a random place, turn and scale. The picture is mirrored all round. */
    Sample window(int width, int height, Random random) {
        // Resampling softens texture, so many windows keep the picture's own pixels.
        boolean exact = random.nextDouble() < EXACT_SHARE;
        double step = exact ? 1 : Math.exp(random.nextDouble(-0.25, 0.5));
        double angle = random.nextInt(4) * Math.PI / 2 + (exact ? 0 : random.nextDouble(Math.PI / 2));
        float cos = (float) (step * Math.cos(angle));
        float sin = (float) (step * Math.sin(angle));
        float centreX = centre(width(), (Math.abs(cos) * width + Math.abs(sin) * height) / 2, random);
        float centreY = centre(height(), (Math.abs(sin) * width + Math.abs(cos) * height) / 2, random);
        int channels = picture.channels();
        byte[] samples = new byte[3 * width * height];
        byte[] newTargets = new byte[width * height];
        for (int y = 0, to = 0; y < height; y++) {
            for (int x = 0; x < width; x++, to++) {
                float u = mirrored(centreX + cos * (x - width / 2f) - sin * (y - height / 2f), width());
                float v = mirrored(centreY + sin * (x - width / 2f) + cos * (y - height / 2f), height());
                int at = ((int) v) * width() + (int) u;
                float right = u - (int) u;
                float down = v - (int) v;
                newTargets[to] = blend(targets, at, 1, right, down);
                for (int c = 0; c < 3; c++) {
                    samples[3 * to + c] = c < channels
                            ? blend(picture.samples(), at * channels + c, channels, right, down)
                            : (byte) 128;
                }
            }
        }
        return new Sample(new Picture(width, height, 3, samples), newTargets);
    }

    /** Keeps most of a window that reaches {@code reach} either side within the picture. */
    private static float centre(int size, float reach, Random random) {
        float margin = Math.min(0.8f * reach, size / 2f);
        return Math.round(margin + random.nextFloat() * (size - 2 * margin));
    }

    /** Folds a coordinate into the picture, short of its last pixel, which is read as a neighbour. */
    private static float mirrored(float position, int size) {
        float last = size - 1.01f;
        float folded = Math.abs(position);
        while (folded > last) {
            folded = Math.abs(2 * last - folded);
        }
        return folded;
    }

    private byte blend(byte[] values, int at, int step, float right, float down) {
        int below = at + step * width();
        float upper = (values[at] & 0xff) + right * ((values[at + step] & 0xff) - (values[at] & 0xff));
        float lower = (values[below] & 0xff) + right * ((values[below + step] & 0xff) - (values[below] & 0xff));
        return (byte) (int) (upper + down * (lower - upper) + 0.5f);
    }
}
