package io.shapestream.dataset;

import io.shapestream.image.ImageDecoder;
import io.shapestream.image.ImageException;
import io.shapestream.image.ImageSize;
import io.shapestream.image.Picture;
import io.shapestream.image.Pictures;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.IntSummaryStatistics;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * A picture taken as a mask, however it was painted: in grey levels or colours, with soft edges, or dark on light. The
 * mask's values are the grey levels, or the colours' places in the Pascal VOC palette; other colours count down from 254.
 *
 * @param inverted whether the ground is lighter than the objects
 */
record MaskImage(ImageSize size, Mask mask, boolean inverted) {
    private static final double GROUND_SHARE_OF_BORDER = 0.9;

    /** Levels that span less than this are numbers, however thin their patches. */
    private static final int LEAST_SOFT_SPAN = 64;

    /** The band that VOC draws round each object. */
    private static final int VOC_VOID = 255;

    static MaskImage read(Path file) throws DatasetException {
        try {
            return of(ImageDecoder.read(file));
        } catch (ImageException e) {
            throw new DatasetException(String.valueOf(e.getMessage()), e);
        }
    }

    private static MaskImage of(Picture picture) {
        int width = picture.width();
        byte[] values = new byte[width * picture.height()];
        for (int i = 0; i < values.length; i++) {
            values[i] = picture.samples()[i * picture.channels()];
        }
        boolean soft = isSoft(values, width);
        if (soft) {
            cutAtHalfHeight(values);
        }
        IntSummaryStatistics range = range(values);
        boolean inverted = range.getMax() > range.getMin()
                && shareOfBorder(values, width, range.getMax()) > GROUND_SHARE_OF_BORDER;
        byte ground = (byte) (inverted ? range.getMax() : range.getMin());
        Map<Integer, Byte> colours = new HashMap<>();
        for (int i = 0; i < values.length; i++) {
            if (values[i] == ground) {
                values[i] = 0;
            } else if (!soft && isColoured(picture, i)) {
                values[i] = colourValue(picture.samples(), 3 * i, colours);
            } else if (values[i] == 0) {
                values[i] = ground;
            }
        }
        return new MaskImage(
                new ImageSize(width, picture.height()), new Mask(0, 0, width, picture.height(), values), inverted);
    }

    private static boolean isColoured(Picture picture, int pixel) {
        byte[] samples = picture.samples();
        return picture.channels() == 3
                && (samples[3 * pixel + 1] != (byte) 128 || samples[3 * pixel + 2] != (byte) 128);
    }

    private static byte colourValue(byte[] samples, int at, Map<Integer, Byte> known) {
        int key = (samples[at] & 0xff) << 16 | (samples[at + 1] & 0xff) << 8 | (samples[at + 2] & 0xff);
        return known.computeIfAbsent(key, absent -> {
            Picture pixel = new Picture(1, 1, 3, Arrays.copyOfRange(samples, at, at + 3));
            int index = vocIndex(Pictures.toBufferedImage(pixel).getRGB(0, 0));
            return (byte) (index < 0 ? 254 - known.size() % 254 : index == VOC_VOID ? 0 : index);
        });
    }

    /** That palette deals an index's bits to red, green and blue in turn, from their top bits down; -1 if not in it. */
    private static int vocIndex(int rgb) {
        int index = 0;
        for (int channel = 0; channel < 3; channel++) {
            int level = (rgb >> (16 - 8 * channel) & 0xff) + 1; // the trip through YCbCr may have lost 1
            if (level % 32 > 2 || level > 255) {
                return -1;
            }
            for (int bit = 0; bit < 3; bit++) {
                index |= (level >> (7 - bit) & 1) << (3 * bit + channel);
            }
        }
        return index > VOC_VOID ? -1 : index;
    }

    /** Smoothing and JPEG leave middle levels that are scattered along edges; the levels of labels fill areas. */
    private static boolean isSoft(byte[] luma, int width) {
        int[] all = new int[256];
        int[] solid = new int[256];
        for (int i = 0; i + width + 1 < luma.length; i++) {
            all[luma[i] & 0xff]++;
            solid[luma[i] & 0xff] += luma[i] == luma[i + 1] && luma[i] == luma[i + width] ? 1 : 0;
        }
        IntSummaryStatistics range = range(luma);
        int[] middle = IntStream.range(range.getMin() + 1, range.getMax())
                .filter(level -> all[level] > 0)
                .toArray();
        long scattered = Arrays.stream(middle)
                .filter(level -> 4L * solid[level] < all[level])
                .count();
        return range.getMax() - range.getMin() >= LEAST_SOFT_SPAN && 2 * scattered > middle.length;
    }

    private static void cutAtHalfHeight(byte[] luma) {
        IntSummaryStatistics range = range(luma);
        int half = (range.getMin() + range.getMax()) / 2;
        for (int i = 0; i < luma.length; i++) {
            luma[i] = (byte) ((luma[i] & 0xff) > half ? 255 : 0);
        }
    }

    private static double shareOfBorder(byte[] luma, int width, int level) {
        int height = luma.length / width;
        IntStream rows = IntStream.range(0, width).flatMap(x -> IntStream.of(x, luma.length - 1 - x));
        IntStream columns = IntStream.range(0, height).flatMap(y -> IntStream.of(y * width, y * width + width - 1));
        return IntStream.concat(rows, columns)
                        .filter(i -> (luma[i] & 0xff) == level)
                        .count()
                / (2.0 * (width + height));
    }

    private static IntSummaryStatistics range(byte[] luma) {
        return IntStream.range(0, luma.length).map(i -> luma[i] & 0xff).summaryStatistics();
    }
}
