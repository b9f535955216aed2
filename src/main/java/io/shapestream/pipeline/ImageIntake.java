package io.shapestream.pipeline;

import io.shapestream.detection.Detector;
import io.shapestream.detection.Explanation;
import io.shapestream.detection.FrameResult;
import io.shapestream.detection.SearchOptions;
import io.vertx.core.Future;
import org.jspecify.annotations.Nullable;

/**
 * Looks at single images under the admission limit that the stream uses. Their results go to the caller alone.
 *
 * <p>A future fails with {@link PipelineFullException} when there is no room, with the decoder's own {@link
 * java.io.IOException} when the image cannot be read, and with {@link java.util.concurrent.TimeoutException} when a
 * stage overruns its deadline. Any other failure is a fault of ours.
 */
public interface ImageIntake {
    /** A result with every stage's output. */
    record Explained(FrameResult result, Explanation explanation) {}

    /** The options that the stream uses for this camera; null gives the node's defaults. */
    SearchOptions searchOptions(@Nullable String camera);

    /** Detects with {@link ModelCatalog#detector() the stream's detector}, or with one that is only being tried. */
    Future<FrameResult> detect(byte[] image, Detector detector, SearchOptions options);

    Future<Explained> explain(byte[] image, Detector detector, SearchOptions options);
}
