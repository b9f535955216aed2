package io.shapestream.training;

import io.shapestream.encoding.Curves;
import io.shapestream.encoding.Encoding;
import io.shapestream.evidence.Inference;
import io.shapestream.geometry.Polyline;
import io.shapestream.geometry.Pose;
import io.shapestream.geometry.PoseRange;
import io.shapestream.model.View;
import io.shapestream.verification.Proposal;
import io.shapestream.verification.Verdict;
import java.util.Comparator;
import java.util.List;

/** Finds the ways in which a taught shape can be mistaken for its mirror image, by searching that image for it. */
final class TwinFinder {
    private static final int MOST = 4;
    private static final double LEAST_LOG_ODDS = -4;

    private TwinFinder() {}

    /** For each mistake, the pose that carries the model's units to where the twin really lies in them. */
    static List<Pose> mistakes(Workshop workshop, List<Polyline> curves, View view, double longerSide) {
        int side = (int) (1.6 * longerSide);
        Pose twin = new Pose(side / 2.0, side / 2.0, longerSide / Math.exp(Math.abs(view.logAspect()) / 2), 0, true);
        Curves drawn = new Curves();
        curves.forEach(curve -> drawn.add(twin.map(curve), 0.8));
        Encoding picture = workshop.encode(drawn.toContours(side, side));
        PoseRange range = new PoseRange(0.6 * longerSide, 1.6 * longerSide, Math.PI);
        List<Proposal> proposals = ViewLearner.propose(picture, view.network(), range, Inference.NOTHING_HELD_OUT);
        return view.verifier().verify(picture, proposals, range, LEAST_LOG_ODDS).stream()
                .filter(verdict -> verdict.logOdds() > LEAST_LOG_ODDS)
                .sorted(Comparator.comparingDouble(Verdict::logOdds).reversed())
                .limit(MOST)
                .map(verdict -> twin.then(verdict.box().pose().inverse()))
                // Rounded as the model file stores them.
                .map(p -> new Pose((float) p.x(), (float) p.y(), (float) p.scale(), (float) p.angle(), true))
                .toList();
    }
}
