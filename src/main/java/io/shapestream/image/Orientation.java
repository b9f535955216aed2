package io.shapestream.image;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/**
 * EXIF's eight ways to store a picture, as the steps that set it upright. Only this one tag is read, in place: a
 * metadata library would parse a camera's whole maker note for every frame.
 *
 * @param transposed whether stored rows are upright columns
 * @param columnsReversed whether the stored columns are read from the last to the first
 */
record Orientation(boolean transposed, boolean columnsReversed, boolean rowsReversed) {
    static final Orientation UPRIGHT = new Orientation(false, false, false);

    private static final int TAG = 0x0112;
    private static final int ENTRY_BYTES = 12;
    private static final int TILE = 32;

    /** For any format but JPEG, whose header has it. */
    static Orientation of(ImageFormat format, byte[] bytes) {
        return switch (format) {
            case TIFF -> ofExif(bytes, 0, bytes.length);
            case PNG -> ofPng(bytes);
            case WEBP -> ofWebp(bytes);
            default -> UPRIGHT;
        };
    }

    /** Damaged EXIF counts as upright, as it does in image viewers. */
    static Orientation ofExif(byte[] bytes, int start, int length) {
        int prefix = named(bytes, start, "Exif") ? 6 : 0;
        try {
            ByteBuffer tiff =
                    ByteBuffer.wrap(bytes, start + prefix, length - prefix).slice();
            tiff.order(tiff.get(0) == 'I' ? ByteOrder.LITTLE_ENDIAN : ByteOrder.BIG_ENDIAN);
            int directory = tiff.getInt(4);
            for (int i = 0; i < tiff.getChar(directory); i++) {
                int entry = directory + 2 + i * ENTRY_BYTES;
                if (tiff.getChar(entry) == TAG) {
                    boolean storedAsLong = tiff.getChar(entry + 2) == 4;
                    return ofTag(storedAsLong ? tiff.getInt(entry + 8) : tiff.getChar(entry + 8));
                }
            }
            return UPRIGHT;
        } catch (IndexOutOfBoundsException damaged) {
            return UPRIGHT;
        }
    }

    boolean upright() {
        return !transposed && !columnsReversed && !rowsReversed;
    }

    ImageSize applyTo(ImageSize stored) {
        return transposed ? new ImageSize(/* width= */ stored.height(), /* height= */ stored.width()) : stored;
    }

    Picture applyTo(Picture stored) {
        if (upright()) {
            return stored;
        }
        ImageSize size = applyTo(new ImageSize(stored.width(), stored.height()));
        int channels = stored.channels();
        int row = stored.width() * channels;
        int first = (columnsReversed ? row - channels : 0) + (rowsReversed ? (stored.height() - 1) * row : 0);
        int columnStep = columnsReversed ? -channels : channels;
        int rowStep = rowsReversed ? -row : row;
        int stepX = transposed ? rowStep : columnStep;
        int stepY = transposed ? columnStep : rowStep;
        byte[] from = stored.samples();
        byte[] to = new byte[row * stored.height()];
        // In narrow bands, so that a quarter turn reads rows that are still in the cache.
        for (int left = 0; left < size.width(); left += TILE) {
            int count = Math.min(TILE, size.width() - left);
            for (int y = 0; y < size.height(); y++) {
                int source = first + left * stepX + y * stepY;
                int target = (y * size.width() + left) * channels;
                for (int c = 0; c < channels; c++) {
                    for (int x = 0; x < count; x++) {
                        to[target + x * channels + c] = from[source + x * stepX + c];
                    }
                }
            }
        }
        return new Picture(size.width(), size.height(), channels, to);
    }

    private static Orientation ofTag(int value) {
        return new Orientation(
                value >= 5 && value <= 8,
                value == 2 || value == 3 || value == 7 || value == 8,
                value == 3 || value == 4 || value == 6 || value == 7);
    }

    private static Orientation ofPng(byte[] bytes) {
        ByteBuffer file = ByteBuffer.wrap(bytes);
        for (long at = 8; at + 8 <= bytes.length; at += 12 + Integer.toUnsignedLong(file.getInt((int) at))) {
            if (named(bytes, (int) at + 4, "eXIf")) {
                return ofExif(bytes, (int) at + 8, file.getInt((int) at));
            }
        }
        return UPRIGHT;
    }

    private static Orientation ofWebp(byte[] bytes) {
        ByteBuffer file = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
        for (long at = 12; at + 8 <= bytes.length; ) {
            int length = file.getInt((int) at + 4);
            if (named(bytes, (int) at, "EXIF")) {
                return ofExif(bytes, (int) at + 8, length);
            }
            at += 8 + Integer.toUnsignedLong(length) + (length & 1);
        }
        return UPRIGHT;
    }

    static boolean named(byte[] bytes, int at, String name) {
        return at + name.length() <= bytes.length && name.equals(new String(bytes, at, name.length(), ISO_8859_1));
    }
}
