package io.shapestream.pipeline;

import java.util.Locale;

/** What the stream does when frames come faster than it can look at them. */
public enum Mode {
    /** Looks at every frame; the backlog waits in Kafka. */
    LOSSLESS,
    /** Looks at each camera's newest frame, and reports the older ones as skipped. */
    LIVE;

    public String label() {
        return name().toLowerCase(Locale.ROOT);
    }
}
