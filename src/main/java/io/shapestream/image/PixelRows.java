package io.shapestream.image;

import java.awt.color.ColorSpace;
import java.awt.image.BufferedImage;
import java.awt.image.ColorModel;
import java.awt.image.DataBuffer;
import java.awt.image.IndexColorModel;
import java.awt.image.Raster;
import java.util.Arrays;

/**
 * Reads any image a row at a time as 8-bit 0xAARRGGBB. It goes by the stored samples, because {@code getRGB} is slow,
 * brightens grey images and crushes those that use only 10 or 12 of their 16 bits.
 */
final class PixelRows {
    private final BufferedImage image;
    private final Raster raster;
    private final ColorModel model;
    private final int bands;
    private final int colours;
    private final int[] palette;
    private final int[] row;
    private final float[] deepRow;
    private final float[] gain;
    private float black;

    PixelRows(BufferedImage image) {
        this.image = image;
        raster = image.getRaster();
        model = image.getColorModel();
        bands = raster.getNumBands();
        colours = Math.min(bands, model.getNumColorComponents());
        palette = model instanceof IndexColorModel indexed ? palette(indexed) : new int[0];
        row = new int[raster.getWidth() * bands];
        boolean eightBits =
                Arrays.stream(raster.getSampleModel().getSampleSize()).allMatch(bits -> bits == 8);
        deepRow = new float[eightBits || palette.length > 0 ? 0 : row.length];
        gain = new float[bands];
        if (deepRow.length > 0) {
            chooseLevels();
        }
    }

    boolean hasAlpha() {
        return model.hasAlpha();
    }

    boolean grey() {
        return palette.length == 0
                ? colours < 3
                : Arrays.stream(palette).allMatch(colour -> (colour & 0xffffff) == (colour & 0xff) * 0x010101);
    }

    void read(int y, int[] argb) {
        int space = model.getColorSpace().getType();
        if (palette.length > 0) {
            raster.getPixels(0, y, argb.length, 1, row);
            for (int x = 0; x < argb.length; x++) {
                argb[x] = palette[Math.min(row[x * bands], palette.length - 1)];
            }
        } else if (colours < 3 || space == ColorSpace.TYPE_RGB || space == ColorSpace.TYPE_CMYK) {
            readSamples(y);
            pack(argb);
        } else {
            image.getRGB(0, y, argb.length, 1, argb, 0, argb.length);
        }
    }

    private void readSamples(int y) {
        if (deepRow.length == 0) {
            raster.getPixels(0, y, raster.getWidth(), 1, row);
            return;
        }
        raster.getPixels(0, y, raster.getWidth(), 1, deepRow);
        for (int band = 0; band < bands; band++) {
            float zero = band < colours ? black : 0;
            for (int i = band; i < row.length; i += bands) {
                row[i] = Math.max(0, Math.min(255, (int) ((deepRow[i] - zero) * gain[band] + 0.5f)));
            }
        }
    }

    private void pack(int[] argb) {
        int next = colours < 3 ? 0 : 1;
        boolean withAlpha = model.hasAlpha() && bands > colours;
        boolean premultiplied = withAlpha && model.isAlphaPremultiplied();
        for (int x = 0, i = 0; x < argb.length; x++, i += bands) {
            int red = row[i];
            int green = row[i + next];
            int blue = row[i + 2 * next];
            int alpha = withAlpha ? row[i + colours] : 255;
            if (colours == 4) {
                int paper = 255 - row[i + 3];
                red = (255 - red) * paper / 255;
                green = (255 - green) * paper / 255;
                blue = (255 - blue) * paper / 255;
            }
            if (premultiplied && alpha > 0) {
                red = Math.min(255, red * 255 / alpha);
                green = Math.min(255, green * 255 / alpha);
                blue = Math.min(255, blue * 255 / alpha);
            }
            argb[x] = alpha << 24 | red << 16 | green << 8 | blue;
        }
    }

    /** Finds which sample values are black and white. */
    private void chooseLevels() {
        int type = raster.getSampleModel().getDataType();
        boolean floating = type == DataBuffer.TYPE_FLOAT || type == DataBuffer.TYPE_DOUBLE;
        for (int band = 0; band < bands; band++) {
            gain[band] =
                    floating ? 255 : 255 / fullScale(raster.getSampleModel().getSampleSize(band));
        }
        if (raster.getSampleModel().getSampleSize(0) <= 8) {
            return;
        }
        float brightest = 0;
        for (int y = 0; y < raster.getHeight(); y++) {
            raster.getPixels(0, y, raster.getWidth(), 1, deepRow);
            for (int band = 0; band < colours; band++) {
                for (int i = band; i < deepRow.length; i += bands) {
                    float sample = deepRow[i];
                    if ((sample > brightest || sample < black) && Float.isFinite(sample)) {
                        brightest = Math.max(brightest, sample);
                        black = Math.min(black, sample);
                    }
                }
            }
        }
        float span = brightest - black;
        Arrays.fill(gain, 0, colours, 255 / (floating && span < 2 ? Math.max(1, span) : sensorWhite(span)));
    }

    /** Cameras store 8, 10, 12 or 14 bits in 16 without saying so: white is the top of the least depth that fits. */
    private static float sensorWhite(float brightest) {
        int bits = 8;
        while (bits < 64 && fullScale(bits) < brightest) {
            bits += 2;
        }
        return fullScale(bits);
    }

    private static float fullScale(int bits) {
        return (float) (Math.pow(2, bits) - 1);
    }

    private static int[] palette(IndexColorModel model) {
        int[] colours = new int[model.getMapSize()];
        model.getRGBs(colours);
        return colours;
    }
}
