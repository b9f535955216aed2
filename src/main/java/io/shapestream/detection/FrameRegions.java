package io.shapestream.detection;

/** One frame between two stages. Immutable, so it can pass between threads. */
public final class FrameRegions {
    final Findings findings;

    FrameRegions(Findings findings) {
        this.findings = findings;
    }
}
