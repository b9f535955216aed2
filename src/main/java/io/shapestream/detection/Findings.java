package io.shapestream.detection;

import java.util.List;

/**
 * What the detector found in one frame.
 *
 * @param detections best first
 * @param truncated whether a cap cut the list
 * @param model the {@link Detector#modelHash() hash} of the models that looked
 */
public record Findings(
        int width, int height, List<Detection> detections, boolean truncated, String model, StageTimes times) {
    public Findings {
        detections = List.copyOf(detections);
    }
}
