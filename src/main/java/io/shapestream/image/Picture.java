package io.shapestream.image;

/**
 * An upright 8-bit picture: grey (one channel) or full-range JPEG YCbCr (three, interleaved), row after row. Nothing
 * writes to the samples once the picture is made, so threads can share it.
 */
public final class Picture {
    private final int width;
    private final int height;
    private final int channels;
    private final byte[] samples;

    /** Takes ownership of {@code samples}. */
    public Picture(int width, int height, int channels, byte[] samples) {
        if (width < 1
                || height < 1
                || (channels != 1 && channels != 3)
                || samples.length < (long) width * height * channels) {
            throw new IllegalArgumentException(
                    samples.length + " samples do not make " + width + "x" + height + "x" + channels);
        }
        this.width = width;
        this.height = height;
        this.channels = channels;
        this.samples = samples;
    }

    public int width() {
        return width;
    }

    public int height() {
        return height;
    }

    public int channels() {
        return channels;
    }

    /** The samples themselves, for hot loops; read only. */
    public byte[] samples() {
        return samples;
    }

    /** Brightness, 0..255. */
    public int luma(int x, int y) {
        return samples[(y * width + x) * channels] & 0xff;
    }
}
