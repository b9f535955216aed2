package io.shapestream.contour.network;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.zip.CRC32;

/** Weights as bytes, big-endian: "SSBN", a version, each layer's weights as floats, and a CRC-32 of all that. */
final class WeightsFile {
    private static final int MAGIC = 0x5353424e;
    private static final int VERSION = 1;
    private static final int HEADER = 2 * Integer.BYTES;

    static final int LENGTH = length();

    private WeightsFile() {}

    static byte[] encode(float[][] weights) {
        ByteBuffer bytes = ByteBuffer.allocate(LENGTH).putInt(MAGIC).putInt(VERSION);
        for (float[] layer : weights) {
            for (float weight : layer) {
                bytes.putFloat(weight);
            }
        }
        return bytes.putInt(checksum(bytes.array())).array();
    }

    /** {@code name} says in a message where the bytes came from. */
    static float[][] decode(byte[] file, String name) throws IOException {
        ByteBuffer bytes = ByteBuffer.wrap(file);
        if (file.length < HEADER || bytes.getInt() != MAGIC) {
            throw new IOException(name + " does not hold boundary network weights; train-contours writes such a file");
        }
        int version = bytes.getInt();
        if (version != VERSION) {
            throw new IOException(name + " holds weights of version " + version + ", and this release reads version "
                    + VERSION + "; use the release that wrote it");
        }
        if (file.length != LENGTH || bytes.getInt(LENGTH - Integer.BYTES) != checksum(file)) {
            throw new IOException(name + " is damaged or cut short; copy it again");
        }
        float[][] weights = Architecture.newWeights();
        for (float[] layer : weights) {
            bytes.asFloatBuffer().get(layer);
            bytes.position(bytes.position() + layer.length * Float.BYTES);
        }
        return weights;
    }

    private static int checksum(byte[] file) {
        CRC32 crc = new CRC32();
        crc.update(file, 0, file.length - Integer.BYTES);
        return (int) crc.getValue();
    }

    private static int length() {
        int length = HEADER + Integer.BYTES;
        for (float[] layer : Architecture.newWeights()) {
            length += layer.length * Float.BYTES;
        }
        return length;
    }
}
