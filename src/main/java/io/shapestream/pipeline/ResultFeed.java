package io.shapestream.pipeline;

import io.shapestream.detection.FrameResult;
import java.util.function.Consumer;

/** The results of every node's cameras, as they reach the detections topic. */
public interface ResultFeed {
    /** A result with its text, so that any number of viewers share one encoding. */
    record Entry(FrameResult result, String json) {}

    /**
     * Calls the listener with each result from now on: one at a time, each camera's in order, on an event loop that it
     * must not block. Results are only decoded while someone listens, so unsubscribe when nobody watches.
     *
     * @return run it to unsubscribe
     */
    Runnable subscribe(Consumer<Entry> listener);
}
