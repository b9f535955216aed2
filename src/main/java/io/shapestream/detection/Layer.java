package io.shapestream.detection;

import io.shapestream.contour.Contours;
import io.shapestream.geometry.Pose;

/** The contours of the frame at one size and handedness, and the way from their pixels back to the frame's. */
final class Layer {
    final Contours contours;
    final Pose toFrame;

    Layer(Contours contours, Pose toFrame) {
        this.contours = contours;
        this.toFrame = toFrame;
    }

    boolean mirrored() {
        return toFrame.mirrored();
    }
}
