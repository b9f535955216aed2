package io.shapestream.detection;

import io.shapestream.geometry.OrientedBox;
import io.shapestream.geometry.Polyline;
import io.shapestream.model.View;
import io.shapestream.verification.Calibration;
import java.util.List;

/**
 * A verified region in the frame's pixels, before suppression.
 *
 * @param region index among the proposed regions
 */
record Finding(FrameRegions.Proposed proposed, int region, OrientedBox box, List<Polyline> outline, double logOdds) {
    double score() {
        return Calibration.chance(logOdds);
    }

    View view() {
        return proposed.view();
    }

    boolean mirrored() {
        return proposed.search().layer().mirrored();
    }
}
