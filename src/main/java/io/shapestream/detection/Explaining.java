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
import org.jspecify.annotations.Nullable;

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

    Explanation explanation(Verification verification) {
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
        return new Explanation(contours, fragments, regions(verification), verification.findings);
    }

    /** Class by class, best evidence first. Without a verification, each has score 0 and no detection. */
    List<ExplainedRegion> regions(@Nullable Verification verification) {
        List<ExplainedRegion> regions = new ArrayList<>();
        for (FrameRegions.Proposed proposed : frame.proposed) {
            for (int i = 0; i < proposed.regions().size(); i++) {
                double score = 0;
                int detection = -1;
                for (Finding finding : verification == null ? List.<Finding>of() : verification.verified) {
                    if (verification != null
                            && finding.region() == i
                            && finding.proposed().equals(proposed)) {
                        score = finding.score();
                        detection = verification.kept.indexOf(finding);
                    }
                }
                regions.add(explained(proposed, proposed.regions().get(i), score, detection));
            }
        }
        regions.sort(
                Comparator.comparing(ExplainedRegion::className).thenComparingDouble(region -> -region.evidence()));
        return regions;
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
