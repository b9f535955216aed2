package io.shapestream.detection;

/** One frame between two stages. Immutable, so it can pass between threads. */
public final class FrameFragments {
    final Findings findings;

    FrameFragments(Findings findings) {
        this.findings = findings;
    }
}
