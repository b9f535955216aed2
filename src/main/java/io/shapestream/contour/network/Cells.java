package io.shapestream.contour.network;

import io.shapestream.image.Picture;
import io.shapestream.simd.Planes;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.util.Arrays;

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

    private static final VarHandle LONGS = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);
    private static final long CB_BYTES = 0x00ff_0000_ff00L;
    private static final long CR_BYTES = CB_BYTES << 8;

    /** The value of each level, and of each sum of four. */
    private final float[] lumas = new float[256];

    private final float[] chromas = new float[4 * 256];

    private byte[] upper = new byte[0];
    private byte[] lower = new byte[0];

    void expose(Exposure exposure) {
        for (int level = 0; level < lumas.length; level++) {
            lumas[level] = (level - exposure.middle()) * exposure.gain() * LUMA_UNIT;
        }
        for (int sum = 0; sum < chromas.length; sum++) {
            chromas[sum] = (sum - 4 * 128) * exposure.gain() * CHROMA_UNIT;
        }
    }

    /** Fills cell row {@code y}, for the part of the picture from column {@code left}. */
    void read(Picture picture, int left, Planes cells, int y) {
        int count = cells.width();
        if (upper.length < 2 * count * 3 + 2) {
            upper = new byte[2 * count * 3 + 2];
            lower = new byte[upper.length];
        }
        copyRow(picture, 2 * y - 1, left - 1, 2 * count, upper);
        copyRow(picture, 2 * y, left - 1, 2 * count, lower);
        if (picture.channels() == 1) {
            readGrey(cells.values(), cells.row(y), cells.channelStride(), count);
        } else {
            readColour(cells.values(), cells.row(y), cells.channelStride(), count);
        }
    }

    /** Copies {@code count} pixels from column {@code from}, which may be -1, repeating those at the border. */
    private static void copyRow(Picture picture, int y, int from, int count, byte[] out) {
        int step = picture.channels();
        int row = Math.max(0, Math.min(y, picture.height() - 1)) * picture.width() * step;
        int before = from < 0 ? 1 : 0;
        int end = Math.min(count, picture.width() - from);
        System.arraycopy(picture.samples(), row, out, 0, step);
        System.arraycopy(picture.samples(), row + (from + before) * step, out, before * step, (end - before) * step);
        for (int at = end * step; at < count * step; at++) {
            out[at] = out[at - step];
        }
    }

    private void readGrey(float[] out, int at, int stride, int count) {
        for (int i = 0; i < count; i++) {
            out[at + i] = lumas[upper[2 * i] & 0xff];
            out[at + stride + i] = lumas[upper[2 * i + 1] & 0xff];
            out[at + 2 * stride + i] = lumas[lower[2 * i] & 0xff];
            out[at + 3 * stride + i] = lumas[lower[2 * i + 1] & 0xff];
        }
        Arrays.fill(out, at + 4 * stride, at + 4 * stride + count, 0);
        Arrays.fill(out, at + 5 * stride, at + 5 * stride + count, 0);
    }

    /** Takes two pixels at a time as one long, and adds their colours side by side in it. */
    private void readColour(float[] out, int at, int stride, int count) {
        for (int i = 0; i < count; i++) {
            long above = (long) LONGS.get(upper, 6 * i);
            long below = (long) LONGS.get(lower, 6 * i);
            out[at + i] = lumas[(int) above & 0xff];
            out[at + stride + i] = lumas[(int) above >>> 24];
            out[at + 2 * stride + i] = lumas[(int) below & 0xff];
            out[at + 3 * stride + i] = lumas[(int) below >>> 24];
            long cb = (above & CB_BYTES) + (below & CB_BYTES);
            long cr = (above & CR_BYTES) + (below & CR_BYTES);
            out[at + 4 * stride + i] = chromas[(int) ((cb >>> 8) + (cb >>> 32)) & 0x3ff];
            out[at + 5 * stride + i] = chromas[(int) ((cr >>> 16) + (cr >>> 40)) & 0x3ff];
        }
    }
}
