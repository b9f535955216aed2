package io.shapestream.dataset;

import java.io.IOException;

/** Annotations that cannot be used. The message names the file, the cause and the remedy. */
public final class DatasetException extends IOException {
    private static final long serialVersionUID = 1;

    public DatasetException(String message) {
        super(message);
    }

    public DatasetException(String message, Throwable cause) {
        super(message, cause);
    }
}
