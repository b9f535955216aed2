package io.shapestream.image;

/** JPEG's full-range colour transform, in 16-bit fixed point. */
final class YCbCr {
    private static final int HALF = 1 << 15;
    private static final int NEUTRAL = (128 << 16) + HALF - 1;

    private YCbCr() {}

    static int luma(int red, int green, int blue) {
        return (19595 * red + 38470 * green + 7471 * blue + HALF) >> 16;
    }

    /** Writes one pixel's three samples. */
    static void put(int red, int green, int blue, byte[] samples, int at) {
        samples[at] = (byte) luma(red, green, blue);
        samples[at + 1] = (byte) ((-11059 * red - 21709 * green + 32768 * blue + NEUTRAL) >> 16);
        samples[at + 2] = (byte) ((32768 * red - 27439 * green - 5329 * blue + NEUTRAL) >> 16);
    }

    /** One pixel as 0xRRGGBB. */
    static int rgb(byte[] samples, int at) {
        int y = ((samples[at] & 0xff) << 16) + HALF;
        int cb = (samples[at + 1] & 0xff) - 128;
        int cr = (samples[at + 2] & 0xff) - 128;
        return level(y + 91881 * cr) << 16 | level(y - 22554 * cb - 46802 * cr) << 8 | level(y + 116130 * cb);
    }

    private static int level(int fixedPoint) {
        return Math.max(0, Math.min(255, fixedPoint >> 16));
    }
}
