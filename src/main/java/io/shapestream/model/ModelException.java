package io.shapestream.model;

import java.io.IOException;

/** A model that cannot be used. The message names the file, the cause and the remedy. */
public final class ModelException extends IOException {
    private static final long serialVersionUID = 1;

    public ModelException(String message) {
        super(message);
    }
}
