package io.shapestream.detection;

import io.shapestream.encoding.Codebook;
import io.shapestream.geometry.Box;
import io.shapestream.geometry.OrientedBox;
import io.shapestream.geometry.Polyline;
import io.shapestream.geometry.Pose;
import io.shapestream.geometry.PoseRange;
import io.shapestream.image.Picture;
import io.shapestream.model.Ablation;
import io.shapestream.model.ShapeClass;
import io.shapestream.model.Template;
import io.shapestream.model.View;
import io.shapestream.verification.fit.RigidFit;
import java.util.List;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;

/** A class made ready for searching: it knows which poses to cover, and how a verified box becomes a detection. */
final class Target {
    /** An outline stretched more than this, in log aspect, is no rigid copy of the template. */
    private static final double RIGID_STRETCH = 0.2;

    /** Log odds added for a rigid copy that is wholly in sight. */
    private static final double EXACT_BONUS = 2.5;

    /** Pixels; {@link RigidFit} looks no further. */
    private static final double MOST_REACH = 12;

    /** A finding is the part's mirror twin if this share of the twin's curves fits, and this much more than of its own. */
    private static final double TWIN_SHARE = 0.85;

    private static final double TWIN_LEAD = 0.04;
    private static final double TWIN_LOG_ODDS = -5;

    final Codebook codebook;
    final Ablation ablation;
    final ShapeClass shape;
    private final @Nullable RigidFit rigidFit;

    Target(ShapeClass shape, Codebook codebook, Ablation ablation) {
        this.codebook = codebook;
        this.ablation = ablation;
        this.shape = shape;
        rigidFit = shape.template().curves().isEmpty()
                ? null
                : new RigidFit(shape.template().curves());
    }

    /** In the frame's pixels. Where the user sets one end of the size range, the class's other end gives way to it. */
    PoseRange range(SearchOptions options) {
        double least = options.minSize() > 0 ? options.minSize() : shape.sizes().least();
        double most = options.maxSize() > 0 ? options.maxSize() : shape.sizes().most();
        if (least > most) {
            most = options.maxSize() > 0 ? most : Double.POSITIVE_INFINITY;
            least = options.minSize() > 0 ? least : Math.max(16, most / 2);
        }
        double lean = rigidFit == null ? 0 : Template.LEAN;
        return new PoseRange(least, most, Math.max(lean, Math.toRadians(options.rotation())));
    }

    /**
     * Log odds taken off for the further chances that turning gives clutter. A learned class was calibrated upright; a
     * taught one keeps its scores, so that a covered part is found alike at every angle.
     */
    double turningCost(PoseRange range) {
        return rigidFit == null ? Math.log1p(2 * range.rotation() / Math.PI) : 0;
    }

    /** The most log odds that {@link #sharpened} adds. */
    double mostBonus() {
        return rigidFit == null ? 0 : EXACT_BONUS;
    }

    /** A rigid copy of the template gets its exact pose, and more belief, since clutter never fits so closely. A rigid copy of its mirror image loses belief. */
    Finding sharpened(Finding finding, Picture frame) {
        double logAspect = finding.view().logAspect();
        if (rigidFit == null || Math.abs(finding.box().logAspect() - logAspect) > RIGID_STRETCH) {
            return finding;
        }
        Search search = finding.proposed().search();
        double reach = Math.min(MOST_REACH, search.layer().toFrame.scale() * RigidFit.USUAL_REACH);
        RigidFit.Result fit =
                rigidFit.refine(frame, finding.pose(), reach, search.range().rotation());
        double twinNeeds = Math.max(TWIN_SHARE, fit.inlierShare() + TWIN_LEAD);
        for (Pose twin : twinNeeds <= 1 ? shape.template().twins() : List.<Pose>of()) {
            Pose start = twin.then(finding.pose());
            if (rigidFit.refine(frame, start, Math.min(MOST_REACH, 2 * reach)).inlierShare() >= twinNeeds) {
                return finding.withLogOdds(Math.min(finding.logOdds(), TWIN_LOG_ODDS));
            }
        }
        if (!fit.rigid()) {
            return finding;
        }
        return new Finding(
                finding.proposed(),
                finding.region(),
                OrientedBox.of(fit.pose(), logAspect),
                shape.template().curves().stream().map(fit.pose()::map).toList(),
                finding.logOdds() + EXACT_BONUS * fit.inlierShare(),
                true);
    }

    Detection detection(Finding finding, Picture frame) {
        Box bounds = finding.exact()
                ? Polyline.bounds(finding.outline())
                : bounds(finding.view(), finding.box(), finding.mirrored());
        return new Detection(
                shape.name(),
                finding.score(),
                bounds.intersection(new Box(0, 0, frame.width(), frame.height())),
                Math.toDegrees(shape.template().steadied(finding.pose()).angle()) + 0.0,
                finding.box().size() / shape.sizes().usual(),
                finding.mirrored(),
                finding.outline());
    }

    /** The upright box around a turned object: the mean of those around the view's outlines. */
    static Box bounds(View view, OrientedBox box, boolean mirrored) {
        if (box.angle() == 0) {
            return box.upright();
        }
        List<Box> all = view.verifier().outlines().stream()
                .map(o -> bounds(o.curves(), box, mirrored))
                .toList();
        return new Box(mean(all, Box::x), mean(all, Box::y), mean(all, Box::width), mean(all, Box::height));
    }

    private static double mean(List<Box> boxes, ToDoubleFunction<Box> measure) {
        return boxes.stream().mapToDouble(measure).average().orElseThrow();
    }

    /** The curves are first made to fill the turned box, since those from boxes alone may have gaps. */
    private static Box bounds(List<Polyline> curves, OrientedBox box, boolean mirrored) {
        Box own = Polyline.bounds(curves).intersection(new Box(-0.5, -0.5, 1, 1));
        float[] xy = new float[2 * curves.stream().mapToInt(Polyline::size).sum()];
        int at = 0;
        for (Polyline curve : curves) {
            for (int i = 0; i < curve.size(); i++) {
                xy[at++] = (mirrored ? -1 : 1) * within((curve.x(i) - own.centreX()) / Math.max(own.width(), 0.01));
                xy[at++] = within((curve.y(i) - own.centreY()) / Math.max(own.height(), 0.01));
            }
        }
        return Polyline.bounds(List.of(box.map(Polyline.of(xy))));
    }

    private static float within(double coordinate) {
        return (float) Math.max(-0.5, Math.min(0.5, coordinate));
    }
}
