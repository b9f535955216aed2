package io.shapestream.contour.network;

import io.shapestream.image.Picture;
import io.shapestream.simd.Planes;

/**
 * The network's view of a picture: cells of 2x2 pixels, each with its four brightnesses and its mean Cb and Cr. Cell
 * (i, j) starts at pixel (2i - 1, 2j - 1), so two cells by two surround the 2x2 pixels that they decide. Beyond the
 * border the nearest pixel is repeated, which makes no edge.
 */
final class Cells {
    static final int LUMAS = 4;
    static final int CHANNELS = LUMAS + 2;

    private static final float LUMA_UNIT = 1f / 64;

    /** Colour differences are far smaller than those of brightness. This unit is for a sum of four. */
    private static final float CHROMA_UNIT = 1f / 128;

    private Cells() {}

    /** Fills cell row {@code y}, for the part of the picture from column {@code left}. */
    static void read(Picture picture, Exposure exposure, int left, Planes cells, int y) {
        int step = picture.channels();
        int last = picture.width() - 1;
        int upper = Math.max(0, Math.min(2 * y - 1, picture.height() - 1)) * picture.width() * step;
        int lower = Math.min(2 * y, picture.height() - 1) * picture.width() * step;
        byte[] samples = picture.samples();
        float[] out = cells.values();
        int stride = cells.channelStride();
        float gain = exposure.gain() * LUMA_UNIT;
        float chromaGain = exposure.gain() * CHROMA_UNIT;
        int middle = exposure.middle();
        for (int i = 0, at = cells.row(y); i < cells.width(); i++, at++) {
            int x = left + 2 * i;
            int first = (x == 0 ? 0 : x > last ? last : x - 1) * step;
            int second = (x > last ? last : x) * step;
            int a = upper + first;
            int b = upper + second;
            int c = lower + first;
            int d = lower + second;
            out[at] = ((samples[a] & 0xff) - middle) * gain;
            out[at + stride] = ((samples[b] & 0xff) - middle) * gain;
            out[at + 2 * stride] = ((samples[c] & 0xff) - middle) * gain;
            out[at + 3 * stride] = ((samples[d] & 0xff) - middle) * gain;
            out[at + 4 * stride] = step == 1 ? 0 : chroma(samples, a + 1, b + 1, c + 1, d + 1) * chromaGain;
            out[at + 5 * stride] = step == 1 ? 0 : chroma(samples, a + 2, b + 2, c + 2, d + 2) * chromaGain;
        }
    }

    private static int chroma(byte[] samples, int a, int b, int c, int d) {
        return (samples[a] & 0xff) + (samples[b] & 0xff) + (samples[c] & 0xff) + (samples[d] & 0xff) - 4 * 128;
    }
}
