package io.shapestream.detection;

/** One frame between two stages. Immutable, so it can pass between threads. */
public final class FrameContours {
    final Findings findings;

    FrameContours(Findings findings) {
        this.findings = findings;
    }
}
