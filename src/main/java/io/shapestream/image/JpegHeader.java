package io.shapestream.image;

/**
 * What a JPEG file's segments say, read without a decoder.
 *
 * @param size as stored
 * @param plain whether the samples are already a picture's: 8-bit grey or YCbCr
 * @param hasHuffmanTables false for the frames of many webcams, which rely on the standard tables
 * @param body where the segments that a decoder needs begin, past the metadata
 */
record JpegHeader(
        ImageSize size, int components, Orientation orientation, boolean plain, boolean hasHuffmanTables, int body) {

    /** Encoders write about ten scans; each one more is a pass over the whole image. */
    private static final int MAX_SCANS = 100;

    private static final int BASELINE = 0xc0;
    private static final int PROGRESSIVE = 0xc2;
    private static final int HUFFMAN_TABLES = 0xc4;
    private static final int END_OF_IMAGE = 0xd9;
    private static final int SCAN = 0xda;
    private static final int JFIF = 0xe0;
    private static final int EXIF = 0xe1;
    private static final int ADOBE = 0xee;

    static JpegHeader of(byte[] bytes) throws ImageException {
        int frame = 0;
        int body = 0;
        int adobeTransform = -1;
        boolean jfif = false;
        boolean tables = false;
        Orientation orientation = Orientation.UPRIGHT;
        int at = nextMarker(bytes, 2);
        for (; at + 4 <= bytes.length && marker(bytes, at) != SCAN; at = nextSegment(bytes, at)) {
            int marker = marker(bytes, at);
            int length = word(bytes, at + 2);
            if (at + 2 + length > bytes.length) {
                throw ImageException.cutShort(ImageFormat.JPEG);
            }
            body = body == 0 && marker < JFIF ? at : body;
            jfif |= marker == JFIF && Orientation.named(bytes, at + 4, "JFIF");
            tables |= marker == HUFFMAN_TABLES;
            if (marker == EXIF && orientation.upright() && Orientation.named(bytes, at + 4, "Exif")) {
                orientation = Orientation.ofExif(bytes, at + 4, length - 2);
            } else if (marker == ADOBE && length >= 14 && Orientation.named(bytes, at + 4, "Adobe")) {
                adobeTransform = bytes[at + 15];
            } else if (frame == 0 && isFrame(marker) && length >= 11) {
                frame = at;
            }
        }
        if (at + 4 > bytes.length || at + 2 + word(bytes, at + 2) > bytes.length) {
            throw ImageException.cutShort(ImageFormat.JPEG);
        }
        if (frame == 0) {
            throw ImageException.damaged(ImageFormat.JPEG, "it does not state its size");
        }
        int components = bytes[frame + 9] & 0xff;
        // The same order of clues as libjpeg's.
        boolean rgb = !jfif && (adobeTransform < 0 ? bytes[frame + 10] == 'R' : adobeTransform == 0);
        boolean plain = marker(bytes, frame) <= PROGRESSIVE
                && bytes[frame + 4] == 8
                && (components == 1 || (components == 3 && !rgb));
        boolean progressive = marker(bytes, frame) == PROGRESSIVE;
        boolean interleaved = at + 4 < bytes.length && bytes[at + 4] == components;
        if (progressive || !interleaved || !plain) {
            checkScans(bytes, at);
        }
        ImageSize size = new ImageSize(word(bytes, frame + 7), word(bytes, frame + 5));
        return new JpegHeader(size, components, orientation, plain, tables, body);
    }

    /** A file that stops between scans decodes without a warning, as a blur. */
    private static void checkScans(byte[] bytes, int firstScan) throws ImageException {
        int scans = 0;
        for (int at = firstScan; at + 2 <= bytes.length; at = nextSegment(bytes, at)) {
            if (marker(bytes, at) == END_OF_IMAGE) {
                return;
            }
            if (marker(bytes, at) == SCAN && ++scans > MAX_SCANS) {
                throw new ImageException("the JPEG has more than " + MAX_SCANS + " scans; save it again");
            }
        }
        throw ImageException.cutShort(ImageFormat.JPEG);
    }

    private static boolean isFrame(int marker) {
        return (marker & 0xf0) == BASELINE && marker != HUFFMAN_TABLES && marker != 0xc8 && marker != 0xcc;
    }

    private static int nextSegment(byte[] bytes, int at) {
        return at + 4 > bytes.length ? bytes.length : nextMarker(bytes, at + 2 + word(bytes, at + 2));
    }

    /** Passes over coded data, padding and restart markers. */
    private static int nextMarker(byte[] bytes, int from) {
        for (int at = from; at + 1 < bytes.length; at++) {
            if (bytes[at] == (byte) 0xff) {
                int marker = marker(bytes, at);
                if (marker >= BASELINE && marker != 0xff && (marker < 0xd0 || marker > 0xd8)) {
                    return at;
                }
            }
        }
        return bytes.length;
    }

    private static int marker(byte[] bytes, int at) {
        return bytes[at + 1] & 0xff;
    }

    private static int word(byte[] bytes, int at) {
        return (bytes[at] & 0xff) << 8 | (bytes[at + 1] & 0xff);
    }
}
