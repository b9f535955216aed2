package io.shapestream.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.shapestream.detection.Detector;
import io.shapestream.detection.Explanation;
import io.shapestream.detection.ExplanationJson;
import io.shapestream.detection.Findings;
import io.shapestream.detection.FrameResult;
import io.shapestream.detection.FrameResult.Origin;
import io.shapestream.detection.ResultJson;
import io.shapestream.detection.SearchOptions;
import io.shapestream.image.ImageDecoder;
import io.shapestream.image.Picture;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** What {@code detect} does with one frame. A bad frame gives a failed result; failing to write throws. Thread-safe. */
final class FrameSearch {
    private final String node = FrameResult.localNode();
    private final Detector detector;
    private final SearchOptions options;
    private final ContourMapsMixin maps;
    private final boolean explain;

    /** A result's line, and what to tell the user if it failed. */
    record Outcome(String json, @Nullable String problem) {}

    private interface Source {
        Picture read() throws IOException;
    }

    FrameSearch(Detector detector, SearchOptions options, ContourMapsMixin maps, boolean explain) {
        this.detector = detector;
        this.options = options;
        this.maps = maps;
        this.explain = explain;
    }

    Outcome image(String id, Path file, @Nullable Drawing drawing) throws IOException {
        Source original = () -> ImageDecoder.read(file);
        return search(
                Origin.of(id), () -> ImageDecoder.read(maps.fileFor(file)), maps.given() ? original : null, drawing);
    }

    Outcome videoFrame(String id, long number, byte[] jpeg, @Nullable Drawing drawing) throws IOException {
        Origin origin = new Origin(id, null, Long.toString(number), Instant.now());
        return search(origin, () -> ImageDecoder.decode(jpeg), null, drawing);
    }

    Outcome failed(Origin origin, Throwable cause) {
        FrameResult result = FrameResult.failed(origin, node, Failures.describe(cause));
        return new Outcome(ResultJson.toText(result), Failures.describe(origin.id(), cause));
    }

    /** {@code backdrop} is what to draw on, where that is not the picture searched. */
    private Outcome search(Origin origin, Source source, @Nullable Source backdrop, @Nullable Drawing drawing)
            throws IOException {
        Picture picture;
        Findings findings;
        Explanation explanation;
        try {
            picture = source.read();
            explanation = explain ? detector.explain(picture, options) : null;
            findings = explanation == null ? detector.detect(picture, options) : explanation.findings();
            if (drawing != null && backdrop != null) {
                picture = backdrop.read();
            }
        } catch (IOException | OutOfMemoryError e) {
            return failed(origin, e);
        } catch (RuntimeException e) {
            System.getLogger(FrameSearch.class.getName()).log(System.Logger.Level.ERROR, "Please report this", e);
            return failed(origin, new IOException("internal error: " + e, e));
        }
        if (drawing != null) {
            drawing.save(picture, findings.detections(), explanation);
        }
        FrameResult result = FrameResult.ok(origin, node, findings);
        byte[] json = explanation == null ? ResultJson.toBytes(result) : ExplanationJson.toBytes(result, explanation);
        return new Outcome(new String(json, UTF_8), null);
    }
}
