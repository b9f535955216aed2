package io.shapestream.detection;

import io.shapestream.geometry.OrientedBox;
import io.shapestream.geometry.Polyline;
import io.shapestream.geometry.Pose;
import io.shapestream.model.View;
import io.shapestream.verification.Calibration;
import java.util.List;

/**
 * A verified region in the frame's pixels, before suppression.
 *
 * @param region index among the proposed regions
 * @param exact whether the class's template lies on the frame's edges at the box's pose, to a fraction of a pixel
 */
record Finding(
        FrameRegions.Proposed proposed,
        int region,
        OrientedBox box,
        List<Polyline> outline,
        double logOdds,
        boolean exact) {
    Finding withLogOdds(double value) {
        return new Finding(proposed, region, box, outline, value, exact);
    }

    Target target() {
        return proposed.search().target();
    }

    Pose pose() {
        return new Pose(box.x(), box.y(), box.size(), box.angle(), mirrored());
    }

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
