package io.shapestream.cli;

import io.shapestream.detection.Detector;
import io.shapestream.detection.FrameResult;
import io.shapestream.detection.FrameResult.Origin;
import io.shapestream.detection.ResultJson;
import io.shapestream.detection.SearchOptions;
import io.shapestream.image.ImageDecoder;
import java.io.IOException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** What {@code detect} does with one frame. Threads can share it. */
final class FrameSearch {
    private final String node = FrameResult.localNode();
    private final Detector detector;
    private final SearchOptions options;
    private final ContourMapsMixin maps;

    /** A result's line, and what to tell the user if it failed. */
    record Outcome(String json, @Nullable String problem) {}

    FrameSearch(Detector detector, SearchOptions options, ContourMapsMixin maps) {
        this.detector = detector;
        this.options = options;
        this.maps = maps;
    }

    Outcome image(String id, Path file) {
        Origin origin = Origin.of(id);
        try {
            return new Outcome(
                    ResultJson.toText(FrameResult.ok(
                            origin, node, detector.detect(ImageDecoder.read(maps.fileFor(file)), options))),
                    null);
        } catch (IOException | OutOfMemoryError e) {
            return new Outcome(
                    ResultJson.toText(FrameResult.failed(origin, node, Failures.describe(e))),
                    Failures.describe(file.toString(), e));
        }
    }
}
