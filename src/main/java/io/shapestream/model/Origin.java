package io.shapestream.model;

import java.util.Locale;

/** What a class was learned from. */
public enum Origin {
    BOXES,
    OUTLINES,
    MARKED_FRAGMENTS,
    DRAWING,
    PHOTO;

    public String words() {
        return name().toLowerCase(Locale.ROOT).replace('_', ' ');
    }
}
