package io.shapestream.verification.fit;

import io.shapestream.contour.EdgeLocator;
import io.shapestream.geometry.Polyline;
import io.shapestream.geometry.Pose;
import io.shapestream.image.Picture;
import io.shapestream.verification.fit.Probes.Probe;
import java.util.List;

/**
 * Fits a model's curves to a picture's edges by shifting, scaling and turning them. A wide search at a few probes
 * brings the model near, and a narrow one at all of them settles it. Immutable: threads can share one.
 */
public final class RigidFit {
    /** How far, in pixels, the starting outline may lie from the true one unless the caller says otherwise. */
    public static final double USUAL_REACH = 3;

    /** An edge this near the fitted outline, in pixels, is an inlier. */
    private static final double INLIER_DISTANCE = 0.8;

    private static final int COARSE_STRIDE = 3;
    private static final int COARSE_STEPS = 7;
    private static final double COARSE_CUTOFF = 1.5;
    private static final double FINE_REACH = 1.25;
    private static final int FINE_STEPS = 5;
    private static final double LEAST_CUTOFF = 0.4;

    /** Steps end once they move the outline by less than this many pixels. */
    private static final double SETTLED = 0.01;

    private static final int FEWEST_INLIERS = 8;

    private static final ThreadLocal<Sightings> SIGHTINGS = ThreadLocal.withInitial(Sightings::new);

    /** The probes about their centroid, and the same with u flipped. */
    private final Probe[] probes;

    private final Probe[] mirroredProbes;
    private final double centreU;
    private final double centreV;
    private final double radius;
    private final Lookalikes lookalikes;

    /**
     * A fitted pose and how well it fits.
     *
     * @param pose the starting pose if too few edges were found
     * @param inlierShare of the model's outline within the picture, the part that has an edge within 0.8 pixels
     * @param rmsResidual the inliers' distance from their edges, in pixels; chance edges give about 0.4
     */
    public record Result(Pose pose, double inlierShare, double rmsResidual) {
        /** Whether the picture shows this very shape, perhaps partly covered, and not just a similar one. */
        public boolean rigid() {
            return inlierShare >= 0.8 || (inlierShare >= 0.45 && rmsResidual <= 0.3);
        }
    }

    /** Prepares a model from its curves, in any units. */
    public RigidFit(List<Polyline> curves) {
        List<Probe> placed = Probes.along(curves, Probes.MOST);
        lookalikes = new Lookalikes(curves);
        centreU = placed.stream().mapToDouble(Probe::u).average().orElse(0);
        centreV = placed.stream().mapToDouble(Probe::v).average().orElse(0);
        probes = centred(placed, 1);
        mirroredProbes = centred(placed, -1);
        radius = placed.stream()
                .mapToDouble(probe -> Math.hypot(probe.u() - centreU, probe.v() - centreV))
                .average()
                .orElse(1);
    }

    public Result refine(Picture picture, Pose start) {
        return refine(picture, start, USUAL_REACH);
    }

    /** Refines a pose whose outline lies within {@code reach} pixels of the true one; more than 12 is of no use. */
    public Result refine(Picture picture, Pose start, double reach) {
        Probe[] model = start.mirrored() ? mirroredProbes : probes;
        Pose first = new Pose(start.mapX(centreU, centreV), start.mapY(centreU, centreV), start.scale(), start.angle());
        Sightings seen = SIGHTINGS.get();
        PoseStep step = new PoseStep();

        seen.gather(picture, model, COARSE_STRIDE, first, reach + EdgeLocator.WIDEST_LINE / 3);
        boolean lineArt = seen.showLineArt();
        seen.weigh(lineArt);
        Pose pose = approach(seen, step, first, reach);

        boolean broad = lineArt || seen.showBlur();
        seen.gather(picture, model, 1, pose, FINE_REACH + (broad ? EdgeLocator.WIDEST_LINE / 2 : 0));
        seen.weigh(lineArt);
        pose = settle(seen, step, pose);

        step.improve(seen, pose, radius, INLIER_DISTANCE);
        if (step.matched() < FEWEST_INLIERS || !(separation(model, first, pose) <= reach + 2 && pose.scale() > 0)) {
            return new Result(start, 0, INLIER_DISTANCE);
        }
        Pose centred = new Pose(pose.x(), pose.y(), pose.scale(), pose.angle(), start.mirrored());
        return new Result(
                new Pose(-centreU, -centreV, 1, 0).then(centred), (double) step.matched() / seen.count, step.rms());
    }

    /**
     * Refines a pose, and corrects the turn of a part that is symmetric but for a detail such as a keyway.
     *
     * @param rotation radians either side of upright that the part may be turned
     */
    public Result refine(Picture picture, Pose start, double reach, double rotation) {
        Result result = refine(picture, start, reach);
        Pose favoured = result.rigid()
                ? lookalikes.favoured(picture, result.pose(), rotation, SIGHTINGS.get().locator)
                : result.pose();
        if (favoured.equals(result.pose())) {
            return result;
        }
        Result turned = refine(picture, favoured, reach);
        return turned.rigid() ? turned : result;
    }

    /** Narrows the cutoff step by step, so that far edges pull at first and clutter drops out later. */
    private Pose approach(Sightings seen, PoseStep step, Pose start, double reach) {
        Pose pose = start;
        double cutoff = Math.max(COARSE_CUTOFF, 2 * reach);
        double narrowing = Math.pow(COARSE_CUTOFF / cutoff, 1.0 / (COARSE_STEPS - 1));
        for (int i = 0; i < COARSE_STEPS; i++) {
            pose = step.improve(seen, pose, radius, cutoff);
            cutoff *= narrowing;
        }
        return pose;
    }

    private Pose settle(Sightings seen, PoseStep step, Pose start) {
        Pose pose = start;
        double cutoff = COARSE_CUTOFF;
        for (int i = 0; i < FINE_STEPS; i++) {
            pose = step.improve(seen, pose, radius, cutoff);
            if (i > 0 && step.movement() < SETTLED) {
                break;
            }
            cutoff = Math.max(LEAST_CUTOFF, Math.min(COARSE_CUTOFF, 3.5 * step.rms()));
        }
        return pose;
    }

    /** The mean distance, in pixels, between the outlines of two poses. Sliding along the outline does not count. */
    private static double separation(Probe[] model, Pose from, Pose to) {
        Pose change = to.then(from.inverse());
        double cos = change.scale() * Math.cos(change.angle()) - 1;
        double sin = change.scale() * Math.sin(change.angle());
        double total = 0;
        for (Probe p : model) {
            total += Math.abs((change.x() + cos * p.u() - sin * p.v()) * p.normalU()
                    + (change.y() + sin * p.u() + cos * p.v()) * p.normalV());
        }
        return from.scale() * total / model.length;
    }

    private Probe[] centred(List<Probe> placed, int flip) {
        return placed.stream()
                .map(p -> new Probe(
                        flip * (p.u() - centreU), p.v() - centreV, flip * p.normalU(), p.normalV(), p.clearance()))
                .toArray(Probe[]::new);
    }
}
