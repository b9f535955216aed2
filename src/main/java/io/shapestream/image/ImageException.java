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

    static ImageException cutShort(ImageFormat format) {
        return new ImageException("the " + format + " image is cut short (truncated)");
    }

    static ImageException damaged(ImageFormat format, String detail) {
        return new ImageException("the " + format + " image is damaged, or of a kind that is not supported: " + detail);
    }
}
