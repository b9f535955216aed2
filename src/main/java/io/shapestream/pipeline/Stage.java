package io.shapestream.pipeline;

import java.util.Locale;

/** The four stages, in the order that a frame passes them. */
public enum Stage {
    /** Includes decoding the image. */
    CONTOURS,
    ENCODING,
    EVIDENCE,
    VERIFICATION;

    /** The word that stands for it in settings, metrics and errors. */
    public String label() {
        return name().toLowerCase(Locale.ROOT);
    }

    String address() {
        return "shapestream.stage." + label();
    }
}
