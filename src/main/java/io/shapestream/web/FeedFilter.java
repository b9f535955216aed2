package io.shapestream.web;

import io.shapestream.detection.Detection;
import io.shapestream.detection.FrameResult;
import io.shapestream.detection.ResultJson;
import io.shapestream.pipeline.ResultFeed;
import io.vertx.ext.web.RoutingContext;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What a viewer asked for. An empty set lets everything through. Viewers with equal filters share their messages. */
record FeedFilter(Set<String> cameras, Set<String> classes, double minScore) {

    static FeedFilter of(RoutingContext request) {
        Query query = new Query(request, "camera", "class", "minScore");
        double minScore = query.number("minScore", 0);
        if (minScore < 0 || minScore > 1) {
            throw new Refusal(400, "minScore must be from 0 to 1, not " + minScore);
        }
        return new FeedFilter(Set.copyOf(query.all("camera")), Set.copyOf(query.all("class")), minScore);
    }

    /**
     * The result's text for this viewer, or null for another camera's. A result that is left with no detection is still
     * sent, so that "nothing there" never looks like a camera that stopped.
     */
    @Nullable
    String textOf(ResultFeed.Entry entry) {
        FrameResult result = entry.result();
        if (!cameras.isEmpty() && (result.camera() == null || !cameras.contains(result.camera()))) {
            return null;
        }
        List<Detection> kept = result.detections().stream().filter(this::keeps).toList();
        return kept.size() == result.detections().size()
                ? entry.json()
                : ResultJson.toText(result.withDetections(kept));
    }

    private boolean keeps(Detection detection) {
        return detection.score() >= minScore && (classes.isEmpty() || classes.contains(detection.className()));
    }
}
