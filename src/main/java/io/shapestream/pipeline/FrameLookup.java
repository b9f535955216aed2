package io.shapestream.pipeline;

import io.vertx.core.Future;

/** Finds the image that a result is about, whichever node handled it. It costs nothing until it is asked. */
public interface FrameLookup {
    /**
     * The image file's bytes as the camera sent them. Fails with {@link java.util.NoSuchElementException} if the id is
     * not a frame's or the frame has expired, and with {@link PipelineFullException} if too many look-ups wait.
     */
    Future<byte[]> fetch(String resultId);
}
