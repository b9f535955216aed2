package io.shapestream.contour.network;

import io.shapestream.image.Picture;

/**
 * How a picture's levels are stretched before the network sees them, so that a dim frame gives the contours of a bright
 * one.
 *
 * @param middle the brightness that becomes zero
 * @param gain what differences from it are multiplied by
 */
record Exposure(int middle, float gain) {
    static final Exposure NEUTRAL = new Exposure(128, 1);

    /** A picture that spans this many levels or more is left alone. */
    private static final float FULL_RANGE = 180;

    /** Beyond this, the steps between levels would pass for faint edges. */
    private static final float MOST_GAIN = 4;

    private static final int SAMPLES_A_SIDE = 64;

    static Exposure of(Picture picture) {
        int stepX = Math.max(1, picture.width() / SAMPLES_A_SIDE);
        int stepY = Math.max(1, picture.height() / SAMPLES_A_SIDE);
        int darkest = 255;
        int brightest = 0;
        int strongestColour = 0;
        byte[] samples = picture.samples();
        for (int y = 0; y < picture.height(); y += stepY) {
            for (int x = 0; x < picture.width(); x += stepX) {
                int at = (y * picture.width() + x) * picture.channels();
                darkest = Math.min(darkest, samples[at] & 0xff);
                brightest = Math.max(brightest, samples[at] & 0xff);
                for (int channel = 1; channel < picture.channels(); channel++) {
                    strongestColour = Math.max(strongestColour, Math.abs((samples[at + channel] & 0xff) - 128));
                }
            }
        }
        int range = Math.max(brightest - darkest, 2 * strongestColour);
        if (range >= FULL_RANGE) {
            return NEUTRAL;
        }
        float gain = Math.min(MOST_GAIN, FULL_RANGE / Math.max(1, range));
        // The middle moves only as far as the gain needs, so nothing jumps as a scene fades.
        float centre = (darkest + brightest) / 2f;
        return new Exposure(Math.round(centre + (128 - centre) / gain), gain);
    }
}
