package io.shapestream.detection;

import io.shapestream.evidence.Region;
import io.shapestream.geometry.Box;
import io.shapestream.geometry.OrientedBox;
import io.shapestream.geometry.Polyline;
import io.shapestream.geometry.Pose;
import io.shapestream.image.Picture;
import io.shapestream.model.Ablation;
import io.shapestream.model.View;
import io.shapestream.verification.Suppression;
import io.shapestream.verification.Verdict;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** The fourth stage for one frame: verify every search's regions, suppress overlaps within a class, and report. */
final class Verification {
    /**
     * Log odds that a mirrored reading must gain over a plain one. A shape that is its own mirror image is then never
     * called mirrored by chance.
     */
    private static final double MIRROR_HANDICAP = 1.5;

    /** Every verified region, in the order in which they claim their place. */
    final List<Finding> verified = new ArrayList<>();

    /** Those that became detections, in the same order as the detections. */
    final List<Finding> kept = new ArrayList<>();

    final Findings findings;

    /** With {@code thorough}, regions that cannot reach the least score are verified to the end as well. */
    Verification(FrameRegions frame, String modelHash, boolean thorough) {
        long start = System.nanoTime();
        FrameContours first = frame.fragments.contours;
        SearchOptions options = first.options;
        double leastLogOdds = Math.log(options.minScore() / (1 - options.minScore()));
        for (FrameRegions.Proposed proposed : frame.proposed) {
            verify(proposed, first.picture, thorough ? Double.NEGATIVE_INFINITY : Math.min(30, leastLogOdds));
        }
        verified.sort(Comparator.comparingDouble(f -> (f.mirrored() ? MIRROR_HANDICAP : 0) - f.logOdds()));
        verified.stream().filter(f -> f.score() >= options.minScore()).forEachOrdered(this::keepUnlessHidden);
        Box region = options.region();
        kept.removeIf(
                f -> region != null && !region.contains(f.box().x(), f.box().y()));
        kept.sort(Comparator.comparingDouble(f -> -f.logOdds()));
        boolean truncated = kept.size() > options.maxCount();
        kept.subList(Math.min(kept.size(), options.maxCount()), kept.size()).clear();
        List<Detection> detections =
                kept.stream().map(f -> f.target().detection(f, first.picture)).toList();
        StageTimes times =
                new StageTimes(first.millis, frame.fragments.millis, frame.millis, StageTimes.millisSince(start));
        findings = new Findings(first.picture.width(), first.picture.height(), detections, truncated, modelHash, times);
    }

    private void verify(FrameRegions.Proposed proposed, Picture frame, double wanted) {
        Search search = proposed.search();
        double cost = search.target().turningCost(search.range());
        double leastLogOdds = wanted + cost - search.target().mostBonus();
        Pose toFrame = search.layer().toFrame;
        List<Verdict> verdicts = search.target().ablation == Ablation.NO_VERIFICATION
                ? unverified(proposed)
                : proposed.view()
                        .verifier()
                        .verify(proposed.encoding(), View.proposals(proposed.regions()), search.range(), leastLogOdds);
        for (Verdict verdict : verdicts) {
            List<Polyline> outline =
                    verdict.outline().stream().map(toFrame::map).toList();
            Finding finding = new Finding(
                    proposed,
                    verdict.proposal(),
                    verdict.box().under(toFrame),
                    outline,
                    verdict.logOdds() - cost,
                    false);
            verified.add(
                    verdict.logOdds() < leastLogOdds ? finding : search.target().sharpened(finding, frame));
        }
    }

    /** The regions as they are, ranked by evidence, and not calibrated. */
    private static List<Verdict> unverified(FrameRegions.Proposed proposed) {
        List<Verdict> verdicts = new ArrayList<>();
        for (Region region : proposed.regions()) {
            OrientedBox box = region.box();
            List<Polyline> outline =
                    box.map(proposed.view().verifier().outlines().get(0).curves());
            verdicts.add(new Verdict(verdicts.size(), box, outline, new float[0], region.evidence() / 4 - 7));
        }
        return verdicts;
    }

    private void keepUnlessHidden(Finding finding) {
        for (Finding better : kept) {
            if (better.target().equals(finding.target()) && Suppression.hides(better.box(), finding.box())) {
                return;
            }
        }
        kept.add(finding);
    }
}
