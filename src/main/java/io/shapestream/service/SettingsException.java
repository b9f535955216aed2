package io.shapestream.service;

import java.io.IOException;

/** A mistake in the settings. The message says where it is and how to mend it, and never holds a secret. */
public final class SettingsException extends IOException {
    private static final long serialVersionUID = 1;

    SettingsException(String message) {
        super(message);
    }
}
