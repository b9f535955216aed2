package io.shapestream.cli;

import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;

/**
 * Standard output that ends the command when it cannot be written. A {@code PrintWriter} swallows every
 * {@code IOException}, so a full disk would lose results silently and a closed pipe would leave us computing for nobody.
 */
final class StrictOutput extends OutputStream {
    private final OutputStream out;

    StrictOutput(OutputStream out) {
        this.out = out;
    }

    @Override
    public void write(int value) {
        write(new byte[] {(byte) value}, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int offset, int length) {
        try {
            out.write(bytes, offset, length);
            out.flush();
        } catch (IOException e) {
            throw new Failed(e);
        }
    }

    static final class Failed extends UncheckedIOException {
        private static final long serialVersionUID = 1;

        Failed(IOException cause) {
            super("cannot write to standard output: " + cause.getMessage(), cause);
        }

        /** Java has no type for EPIPE, only the system's words for it, which the launcher keeps in English. */
        boolean readerLeft() {
            return String.valueOf(getMessage()).contains("pipe");
        }
    }
}
