package io.shapestream.image;

import java.io.EOFException;
import java.io.IOException;
import java.nio.file.Path;

/**
 * Turns an image file into an upright picture: JPEG, PNG, TIFF, WebP, BMP, GIF, PGM or PPM, known by content. Limits
 * are checked against the header, before any pixels are allocated. Any number of threads can call it.
 */
public final class ImageDecoder {
    /** The largest image file that is read. */
    public static final int MAX_BYTES = 32 << 20;

    /** The most pixels in an image. */
    public static final int MAX_PIXELS = 64 << 20;

    /** The longest side, which is JPEG's. */
    public static final int MAX_SIDE = 65_535;

    /** A JPEG spends at least one bit on each block of 8 by 8. */
    private static final int MOST_JPEG_PIXELS_PER_BYTE = 8 * 64;

    private ImageDecoder() {}

    /** The message of any failure begins with the file's name. */
    public static Picture read(Path file) throws ImageException {
        try {
            return decode(FileBytes.read(file, MAX_BYTES));
        } catch (IOException e) {
            throw new ImageException(file + ": " + e.getMessage(), e);
        }
    }

    public static Picture decode(byte[] bytes) throws ImageException {
        ImageFormat format = formatOf(bytes);
        try {
            return format == ImageFormat.JPEG
                    ? decodeJpeg(bytes)
                    : decodeByPlugin(format, bytes, Orientation.of(format, bytes));
        } catch (IOException | RuntimeException | OutOfMemoryError e) {
            throw explained(format, e);
        }
    }

    public static ImageSize size(Path file) throws ImageException {
        try {
            return size(FileBytes.read(file, MAX_BYTES));
        } catch (IOException e) {
            throw new ImageException(file + ": " + e.getMessage(), e);
        }
    }

    /** The upright size, from the header alone. An image past the limits is refused here as it is by decoding. */
    public static ImageSize size(byte[] bytes) throws ImageException {
        ImageFormat format = formatOf(bytes);
        if (format == ImageFormat.JPEG) {
            JpegHeader header = JpegHeader.of(bytes);
            return header.orientation().applyTo(withinLimits(header.size()));
        }
        try (PluginDecoder plugin = new PluginDecoder(format, bytes)) {
            return Orientation.of(format, bytes).applyTo(withinLimits(plugin.size()));
        } catch (IOException | RuntimeException | OutOfMemoryError e) {
            throw explained(format, e);
        }
    }

    private static Picture decodeJpeg(byte[] bytes) throws IOException {
        JpegHeader header = JpegHeader.of(bytes);
        ImageSize size = withinLimits(header.size());
        if (!header.plain()) {
            return decodeByPlugin(ImageFormat.JPEG, bytes, header.orientation());
        }
        if (size.pixels() > (long) MOST_JPEG_PIXELS_PER_BYTE * bytes.length) {
            throw ImageException.cutShort(ImageFormat.JPEG);
        }
        requireMemory(size, 8 * header.components() * (header.orientation().upright() ? 1 : 2));
        return header.orientation().applyTo(JpegDecoder.decode(bytes, header));
    }

    private static Picture decodeByPlugin(ImageFormat format, byte[] bytes, Orientation orientation)
            throws IOException {
        try (PluginDecoder plugin = new PluginDecoder(format, bytes)) {
            requireMemory(withinLimits(plugin.size()), plugin.bitsPerPixel());
            return orientation.applyTo(plugin.decode());
        }
    }

    private static ImageFormat formatOf(byte[] bytes) throws ImageException {
        if (bytes.length > MAX_BYTES) {
            throw new ImageException("the image is too large: " + bytes.length + " bytes, over the limit of "
                    + (MAX_BYTES >> 20) + " MB");
        }
        ImageFormat format = ImageFormat.of(bytes);
        if (format == null) {
            throw new ImageException(ImageFormat.whyUnknown(bytes));
        }
        return format;
    }

    private static ImageSize withinLimits(ImageSize size) throws ImageException {
        if (size.width() < 1 || size.height() < 1) {
            throw new ImageException("the image is damaged: its header gives the size " + size);
        }
        if (size.pixels() > MAX_PIXELS || Math.max(size.width(), size.height()) > MAX_SIDE) {
            throw new ImageException("the image is too large: its size is " + size + ", and the limits are "
                    + (MAX_PIXELS >> 20) + " megapixels and " + MAX_SIDE + " pixels a side; scale it down");
        }
        return size;
    }

    private static void requireMemory(ImageSize size, int bitsPerPixel) throws ImageException {
        long needed = size.pixels() * bitsPerPixel / 8;
        long heap = Runtime.getRuntime().maxMemory();
        if (needed > heap * 0.75) {
            throw new ImageException("the image is too large for the memory: its size is " + size + ", which takes "
                    + (needed >> 20) + " MB of a heap of " + (heap >> 20) + " MB; scale it down, or raise -Xmx");
        }
    }

    /** Plugins meet damaged files with every kind of exception, and wrap the ones that tell the cause. */
    private static ImageException explained(ImageFormat format, Throwable thrown) {
        String detail = "its data makes no sense";
        for (Throwable cause = thrown; cause != null; cause = cause.getCause()) {
            if (cause instanceof ImageException known) {
                return known;
            } else if (cause instanceof EOFException) {
                return ImageException.cutShort(format);
            } else if (cause instanceof OutOfMemoryError) {
                return new ImageException(
                        "not enough free memory to decode the image; scale it down, or raise -Xmx", thrown);
            } else if (cause instanceof IOException && cause.getMessage() != null) {
                detail = cause.getMessage();
            }
        }
        ImageException damaged = ImageException.damaged(format, detail.replaceAll("\\p{Cntrl}", " "));
        damaged.initCause(thrown);
        return damaged;
    }
}
