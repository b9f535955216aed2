package io.shapestream.evaluation;

import io.shapestream.detection.Detection;
import io.shapestream.detection.Detector;
import io.shapestream.detection.Explanation.ExplainedRegion;
import io.shapestream.detection.Findings;
import io.shapestream.detection.FrameRegions;
import io.shapestream.detection.SearchOptions;
import io.shapestream.detection.StageTimes;
import io.shapestream.geometry.Box;
import io.shapestream.image.Picture;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What the detector made of one image, cut down so that thousands fit in memory.
 *
 * @param regions each class's best regions ahead of verification
 * @param error why the image was not looked at, or null
 */
record ImageResult(
        List<Detection> detections,
        Map<String, List<Box>> regions,
        boolean truncated,
        StageTimes times,
        @Nullable String error) {

    /** Only an image's strongest detections are ever drawn, so only they keep their outlines. */
    private static final int OUTLINES = 8;

    static ImageResult failed(String error) {
        return new ImageResult(List.of(), Map.of(), false, new StageTimes(0, 0, 0, 0), error);
    }

    /** Detects with no least score. */
    static ImageResult of(Detector detector, SearchOptions options, Picture picture) {
        FrameRegions frame = detector.accumulate(detector.encode(detector.contours(picture, options.withMinScore(0))));
        Map<String, List<Box>> regions = new HashMap<>();
        for (ExplainedRegion region : detector.regions(frame)) {
            List<Box> best = regions.computeIfAbsent(region.className(), name -> new ArrayList<>());
            if (best.size() < Evaluation.BEST_REGIONS) {
                best.add(region.box());
            }
        }
        Findings findings = detector.verify(frame);
        List<Detection> detections = new ArrayList<>();
        for (Detection found : findings.detections()) {
            detections.add(detections.size() < OUTLINES ? found : withoutOutline(found));
        }
        return new ImageResult(detections, regions, findings.truncated(), findings.times(), null);
    }

    private static Detection withoutOutline(Detection found) {
        return new Detection(
                found.className(),
                found.score(),
                found.box(),
                found.angle(),
                found.scale(),
                found.mirrored(),
                List.of());
    }
}
