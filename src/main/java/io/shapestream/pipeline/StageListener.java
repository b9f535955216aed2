package io.shapestream.pipeline;

import io.shapestream.detection.FrameResult.Origin;

/** Runs on the computing thread as a stage takes up a frame. Its time and its exceptions count as the stage's own. */
@FunctionalInterface
public interface StageListener {
    StageListener NONE = (stage, frame) -> {};

    void starting(Stage stage, Origin frame) throws InterruptedException;
}
