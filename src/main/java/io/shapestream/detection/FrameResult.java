package io.shapestream.detection;

import java.time.Instant;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * The answer for one frame, the same on stdout, Kafka, HTTP and the WebSocket feed. {@link ResultJson} gives its text.
 *
 * @param node the process that handled the frame
 * @param findings present exactly when the status is {@link Status#OK}
 * @param error present exactly when the status is {@link Status#FAILED}
 */
public record FrameResult(
        Origin origin,
        String node,
        Status status,
        @Nullable Findings findings,
        @Nullable String error) {

    /**
     * Which frame a result is about.
     *
     * @param id TOPIC-PARTITION-OFFSET for a frame from Kafka, the path for a file
     * @param frameId the sender's own name for the frame
     * @param timestamp when the frame was sent, or else when it was read
     */
    public record Origin(
            String id, @Nullable String camera, @Nullable String frameId, Instant timestamp) {

        /** A frame that arrives now, from no camera. */
        public static Origin of(String id) {
            return new Origin(id, null, null, Instant.now());
        }
    }

    /** Whether the detector looked. */
    public enum Status {
        OK,
        /** Live mode was behind, and worked on a newer frame of this camera. */
        SKIPPED,
        FAILED;

        /** The word that stands for it in results and metrics. */
        public String label() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    public FrameResult {
        if ((status == Status.OK) != (findings != null) || (status == Status.FAILED) != (error != null)) {
            throw new IllegalArgumentException("only an ok result has findings, and only a failed one an error");
        }
    }

    public static FrameResult ok(Origin origin, String node, Findings findings) {
        return new FrameResult(origin, node, Status.OK, findings, null);
    }

    public static FrameResult skipped(Origin origin, String node) {
        return new FrameResult(origin, node, Status.SKIPPED, null, null);
    }

    public static FrameResult failed(Origin origin, String node, String error) {
        return new FrameResult(origin, node, Status.FAILED, null, error);
    }

    /** HOST-PID, which differs between two processes on one host. It never waits for a name server. */
    public static String localNode() {
        String host = System.getenv().getOrDefault("HOSTNAME", System.getenv("COMPUTERNAME"));
        return (host == null ? "local" : host) + "-" + ProcessHandle.current().pid();
    }

    public String id() {
        return origin.id();
    }

    public @Nullable String camera() {
        return origin.camera();
    }

    /** Best first; empty unless the status is {@link Status#OK}. */
    public List<Detection> detections() {
        return findings == null ? List.of() : findings.detections();
    }

    /** This result with another list of detections, as a filter leaves it. A result with no findings stays as it is. */
    public FrameResult withDetections(List<Detection> kept) {
        Findings all = findings;
        if (all == null) {
            return this;
        }
        return ok(
                origin, node, new Findings(all.width(), all.height(), kept, all.truncated(), all.model(), all.times()));
    }
}
