package io.shapestream.dataset;

import io.shapestream.image.ImageDecoder;
import io.shapestream.image.ImageException;
import io.shapestream.image.ImageSize;
import io.shapestream.image.Picture;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * A picture taken as a mask, however it was painted: in grey levels or colours, with soft edges, or dark on light.
 *
 * @param inverted whether the ground is lighter than the objects
 */
record MaskImage(ImageSize size, Mask mask, boolean inverted) {
    private static final double GROUND_SHARE_OF_BORDER = 0.9;

    static MaskImage read(Path file) throws DatasetException {
        try {
            return of(ImageDecoder.read(file));
        } catch (ImageException e) {
            throw new DatasetException(String.valueOf(e.getMessage()), e);
        }
    }

    /** Grey levels are kept as the mask's values, with the ground's and 0 swapped; colours are numbered. */
    private static MaskImage of(Picture picture) {
        int width = picture.width();
        byte[] luma = new byte[width * picture.height()];
        for (int i = 0; i < luma.length; i++) {
            luma[i] = picture.samples()[i * picture.channels()];
        }
        boolean soft = isSoft(luma, width);
        if (soft) {
            int middle = (levels(luma).min().orElse(0) + levels(luma).max().orElse(0)) / 2;
            for (int i = 0; i < luma.length; i++) {
                luma[i] = (byte) ((luma[i] & 0xff) > middle ? 255 : 0);
            }
        }
        int darkest = levels(luma).min().orElse(0);
        int lightest = levels(luma).max().orElse(0);
        boolean inverted = lightest > darkest && shareOfBorder(luma, width, lightest) > GROUND_SHARE_OF_BORDER;
        byte ground = (byte) (inverted ? lightest : darkest);
        Map<Integer, Byte> colours = new HashMap<>();
        for (int i = 0; i < luma.length; i++) {
            if (luma[i] == ground) {
                luma[i] = 0;
            } else if (!soft && isColoured(picture, i)) {
                byte[] samples = picture.samples();
                int colour =
                        (samples[3 * i] & 0xff) << 16 | (samples[3 * i + 1] & 0xff) << 8 | (samples[3 * i + 2] & 0xff);
                luma[i] = colours.computeIfAbsent(colour, absent -> (byte) (254 - colours.size() % 254));
            } else if (luma[i] == 0) {
                luma[i] = ground;
            }
        }
        return new MaskImage(
                new ImageSize(width, picture.height()), new Mask(0, 0, width, picture.height(), luma), inverted);
    }

    private static boolean isColoured(Picture picture, int pixel) {
        byte[] samples = picture.samples();
        return picture.channels() == 3
                && (samples[3 * pixel + 1] != (byte) 128 || samples[3 * pixel + 2] != (byte) 128);
    }

    /** Smoothing and JPEG leave many levels that are scattered along edges; the levels of labels fill areas. */
    private static boolean isSoft(byte[] luma, int width) {
        int[] all = new int[256];
        int[] solid = new int[256];
        for (int i = 0; i + width + 1 < luma.length; i++) {
            all[luma[i] & 0xff]++;
            solid[luma[i] & 0xff] += luma[i] == luma[i + 1] && luma[i] == luma[i + width] ? 1 : 0;
        }
        long used = IntStream.range(0, 256).filter(level -> all[level] > 0).count();
        long scattered = IntStream.range(0, 256)
                .filter(level -> 4L * solid[level] < all[level])
                .count();
        return used > 3 && 2 * scattered >= used;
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

    private static IntStream levels(byte[] luma) {
        return IntStream.range(0, luma.length).map(i -> luma[i] & 0xff);
    }
}
