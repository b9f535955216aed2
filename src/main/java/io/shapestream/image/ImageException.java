package io.shapestream.image;

import java.io.IOException;

/** An image that cannot be used. The message gives the cause, and the file's name when there is a file. */
public final class ImageException extends IOException {
    private static final long serialVersionUID = 1;

    public ImageException(String message) {
        super(message);
    }

    public ImageException(String message, Throwable cause) {
        super(message, cause);
    }
}
