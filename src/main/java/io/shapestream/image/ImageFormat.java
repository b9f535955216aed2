package io.shapestream.image;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import org.jspecify.annotations.Nullable;

/** The formats that are read, known by their first bytes. Each name is also ImageIO's name for the format. */
enum ImageFormat {
    JPEG,
    PNG,
    TIFF,
    BIGTIFF,
    WEBP,
    BMP,
    GIF,
    PNM;

    /** How many of a file's first bytes tell its format. */
    static final int SIGNATURE_BYTES = 18;

    static @Nullable ImageFormat of(byte[] bytes) {
        String start = start(bytes);
        if (start.startsWith("\u00ff\u00d8\u00ff")) {
            return JPEG;
        } else if (start.startsWith("\u0089PNG")) {
            return PNG;
        } else if (start.startsWith("II*\0") || start.startsWith("MM\0*")) {
            return TIFF;
        } else if (start.startsWith("II+\0") || start.startsWith("MM\0+")) {
            return BIGTIFF;
        } else if (start.startsWith("RIFF") && start.startsWith("WEBP", 8)) {
            return WEBP;
        } else if (start.startsWith("BM") && start.startsWith("\0\0\0", 15)) {
            return BMP;
        } else if (start.startsWith("GIF87a") || start.startsWith("GIF89a")) {
            return GIF;
        }
        return start.matches("(?s)P[1-6]\\s+[#0-9].*") ? PNM : null;
    }

    /** Says what bytes of no known format are instead, where that is a common mistake. */
    static String whyUnknown(byte[] bytes) {
        String start = start(bytes);
        if (bytes.length == 0) {
            return "the image is empty (0 bytes)";
        } else if (start.matches("(?s).{4}ftyp(hei[cx]|mif1|avif).*")) {
            return "HEIC and AVIF images are not supported; convert it to JPEG or PNG";
        } else if (start.matches("(?s)(/9j/|iVBORw0KGgo|data:image/).*")) {
            return "not an image, but Base64 text; send the image file's own bytes";
        }
        return "not an image in a supported format (JPEG, PNG, TIFF, WebP, BMP, GIF, PGM or PPM)";
    }

    private static String start(byte[] bytes) {
        return new String(bytes, 0, Math.min(bytes.length, SIGNATURE_BYTES), ISO_8859_1);
    }
}
