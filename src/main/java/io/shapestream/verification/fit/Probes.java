package io.shapestream.verification.fit;

import io.shapestream.geometry.Polyline;
import java.util.ArrayList;
import java.util.List;

/** The places on a model at which a fit looks for edges: evenly spread along its curves, and away from corners. */
final class Probes {
    static final int MOST = 200;

    /** Curves are walked in steps of the model's size over this. */
    private static final int STEPS_ACROSS = 300;

    /** A normal is taken from the chord between the points this many steps before and after. */
    private static final int CHORD_STEPS = 4;

    /** The cosine of the turn, about 37 degrees within one chord, that marks a corner. */
    private static final double CORNER = 0.8;

    /**
     * One place, in model units.
     *
     * @param clearance the distance along the normal, either way, to the model's next curve
     */
    record Probe(double u, double v, double normalU, double normalV, double clearance) {}

    private Probes() {}

    static List<Probe> along(List<Polyline> curves, int most) {
        double step = curves.isEmpty() ? 0 : Polyline.bounds(curves).longerSide() / STEPS_ACROSS;
        if (step == 0) {
            return List.of();
        }
        List<Probe> all = new ArrayList<>();
        List<Probe> smooth = new ArrayList<>();
        for (Polyline curve : curves) {
            walk(curve.resampled(2 + (int) (curve.length() / step)), all, smooth);
        }
        List<Probe> pool = 4 * smooth.size() >= all.size() ? smooth : all;
        int count = Math.min(most, pool.size());
        List<Probe> probes = new ArrayList<>();
        for (int k = 0; k < count; k++) {
            Probe probe = pool.get((int) ((k + 0.5) * pool.size() / count));
            probes.add(new Probe(probe.u, probe.v, probe.normalU, probe.normalV, clearance(probe, all, step)));
        }
        return probes;
    }

    private static void walk(Polyline curve, List<Probe> all, List<Probe> smooth) {
        int period = curve.size() - 1;
        int skipped = curve.closed() ? 0 : CHORD_STEPS;
        for (int i = skipped; i < period - skipped; i++) {
            int before = Math.floorMod(i - CHORD_STEPS, period);
            int after = (i + CHORD_STEPS) % period;
            double inU = curve.x(i) - curve.x(before);
            double inV = curve.y(i) - curve.y(before);
            double outU = curve.x(after) - curve.x(i);
            double outV = curve.y(after) - curve.y(i);
            double chord = Math.hypot(inU + outU, inV + outV);
            if (chord > 0) {
                Probe probe = new Probe(curve.x(i), curve.y(i), (inV + outV) / chord, -(inU + outU) / chord, 0);
                all.add(probe);
                if (inU * outU + inV * outV >= CORNER * Math.hypot(inU, inV) * Math.hypot(outU, outV)) {
                    smooth.add(probe);
                }
            }
        }
    }

    private static double clearance(Probe probe, List<Probe> all, double step) {
        double nearest = Double.POSITIVE_INFINITY;
        for (Probe other : all) {
            double du = other.u - probe.u;
            double dv = other.v - probe.v;
            double along = Math.abs(du * probe.normalU + dv * probe.normalV);
            if (along > 1.5 * step && along < nearest && Math.abs(du * probe.normalV - dv * probe.normalU) < step) {
                nearest = along;
            }
        }
        return nearest;
    }
}
