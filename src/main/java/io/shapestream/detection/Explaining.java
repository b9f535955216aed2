package io.shapestream.detection;

import io.shapestream.detection.Explanation.CodedFragment;
import io.shapestream.detection.Explanation.ExplainedRegion;
import io.shapestream.detection.Explanation.Step;
import io.shapestream.encoding.Encoding;
import io.shapestream.evidence.Region;
import io.shapestream.geometry.OrientedBox;
import io.shapestream.geometry.Polyline;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;

/** Carries what the stages produced, in their layers' pixels, over into an {@link Explanation} in the frame's. */
final class Explaining {
    private final FrameRegions frame;

    /** Where each encoding's fragments start in the one list of them all. */
    private final IdentityHashMap<Encoding, Integer> firstFragment = new IdentityHashMap<>();

    private final List<FrameRegions.Proposed> distinct = new ArrayList<>();

    Explaining(FrameRegions frame) {
        this.frame = frame;
        int count = 0;
        for (FrameRegions.Proposed proposed : frame.proposed) {
            if (firstFragment.putIfAbsent(proposed.encoding(), count) == null) {
                count += proposed.encoding().fragments().count;
                distinct.add(proposed);
            }
        }
    }

    /** {@code thorough} has scores for the regions that {@code usual} gave up on. */
    Explanation explanation(Verification usual, Verification thorough) {
        List<Polyline> contours = new ArrayList<>();
        List<CodedFragment> fragments = new ArrayList<>();
        for (FrameRegions.Proposed proposed : distinct) {
            Layer layer = proposed.search().layer();
            Encoding encoding = proposed.encoding();
            if (!layer.mirrored()) {
                layer.contours.chains().forEach(chain -> contours.add(layer.toFrame.map(chain)));
            }
            for (int f = 0; f < encoding.fragments().count; f++) {
                fragments.add(new CodedFragment(
                        layer.toFrame.map(encoding.fragments().curve(f)), encoding.fragments().codes[f]));
            }
        }
        return new Explanation(contours, fragments, regions(thorough.verified, usual.kept), usual.findings);
    }

    /** Class by class, best evidence first. A region with no finding has score 0. */
    List<ExplainedRegion> regions(List<Finding> scored, List<Finding> detections) {
        List<ExplainedRegion> regions = new ArrayList<>();
        for (FrameRegions.Proposed proposed : frame.proposed) {
            for (int i = 0; i < proposed.regions().size(); i++) {
                int detection = indexOf(detections, proposed, i);
                int verdict = indexOf(scored, proposed, i);
                double score = detection >= 0
                        ? detections.get(detection).score()
                        : verdict >= 0 ? scored.get(verdict).score() : 0;
                regions.add(explained(proposed, proposed.regions().get(i), score, detection));
            }
        }
        regions.sort(
                Comparator.comparing(ExplainedRegion::className).thenComparingDouble(region -> -region.evidence()));
        return regions;
    }

    private static int indexOf(List<Finding> findings, FrameRegions.Proposed proposed, int region) {
        for (int i = 0; i < findings.size(); i++) {
            if (findings.get(i).region() == region && findings.get(i).proposed().equals(proposed)) {
                return i;
            }
        }
        return -1;
    }

    private ExplainedRegion explained(FrameRegions.Proposed proposed, Region region, double score, int detection) {
        Layer layer = proposed.search().layer();
        OrientedBox box = region.box().under(layer.toFrame);
        int first = firstFragment.getOrDefault(proposed.encoding(), 0);
        return new ExplainedRegion(
                proposed.search().target().shape.name(),
                Target.bounds(proposed.view(), box, layer.mirrored()),
                Math.toDegrees(box.angle()) + 0.0,
                region.evidence(),
                region.gathered().stream()
                        .map(e -> new Step(first + e.fragment(), e.part(), e.gain()))
                        .toList(),
                region.mapSupport(),
                score,
                detection);
    }
}
