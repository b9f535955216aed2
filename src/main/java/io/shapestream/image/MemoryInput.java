package io.shapestream.image;

import java.util.Objects;
import javax.imageio.stream.ImageInputStreamImpl;

/** An ImageIO stream straight over an array: no cache and no copy. */
final class MemoryInput extends ImageInputStreamImpl {
    private byte[] bytes;
    private final int kept;
    private final int skipped;
    private boolean overrun;

    MemoryInput(byte[] bytes) {
        this(bytes, 0, 0);
    }

    /** Leaves out the bytes from {@code gapStart} up to, but not including, {@code gapEnd}. */
    MemoryInput(byte[] bytes, int gapStart, int gapEnd) {
        this.bytes = bytes;
        kept = gapStart;
        skipped = gapEnd - gapStart;
    }

    /** Whether a reader asked for bytes past the end. */
    boolean overrun() {
        return overrun;
    }

    @Override
    public long length() {
        return (long) bytes.length - skipped;
    }

    @Override
    public int read() {
        bitOffset = 0;
        if (streamPos >= length()) {
            overrun = true;
            return -1;
        }
        int at = (int) streamPos++;
        return bytes[at < kept ? at : at + skipped] & 0xff;
    }

    @Override
    public int read(byte[] target, int offset, int wanted) {
        Objects.checkFromIndexSize(offset, wanted, target.length);
        bitOffset = 0;
        if (wanted == 0) {
            return 0;
        }
        if (streamPos >= length()) {
            overrun = true;
            return -1;
        }
        int count = (int) Math.min(wanted, length() - streamPos);
        int ahead = (int) Math.max(0, Math.min(count, kept - streamPos));
        System.arraycopy(bytes, (int) streamPos, target, offset, ahead);
        if (count > ahead) {
            System.arraycopy(bytes, (int) streamPos + ahead + skipped, target, offset + ahead, count - ahead);
        }
        streamPos += count;
        return count;
    }

    /** Lets go of the array, which the superclass's finalizer would hold for one more collection. */
    @Override
    public void close() {
        bytes = new byte[0];
    }
}
