package io.shapestream.verification.fit;

import io.shapestream.contour.EdgeLocator;
import io.shapestream.geometry.Box;
import io.shapestream.geometry.Polyline;
import io.shapestream.geometry.Pose;
import io.shapestream.image.Picture;
import io.shapestream.verification.fit.Probes.Probe;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The turns under which a model looks almost the same, and the few telltale places that differ: the keyway of a gear,
 * or the one hole in a plate. The rest of such a part fits as well at the wrong turn, so only these can decide.
 */
final class Lookalikes {
    /** Turns are tried in this many steps round the circle. */
    private static final int STEPS = 180;

    /** A turn is a lookalike if it puts this share of the model onto the model. */
    private static final double ALIKE = 0.7;

    /** The model is compared on a grid with this many cells across it, to within one cell. */
    private static final int CELLS = 100;

    /** The side of that grid with its margins. */
    private static final int SIDE = CELLS + 5;

    private static final int COMPARED_PROBES = 600;
    private static final int MOST_TELLTALES = 24;
    private static final int FEWEST_TELLTALES = 3;

    /** A telltale is seen if there is an edge within this many pixels, and this share of the part's size. */
    private static final double NEAR_PIXELS = 0.7;

    private static final double NEAR_SHARE = 0.006;

    /** Edges below this many grey levels may be noise, and count for less. */
    private static final double CLEAR_CONTRAST = 15;

    /** A pose that shows this share of the telltales stands. Another must show at least {@link #LEAD} more. */
    private static final double CONVINCING = 0.8;

    private static final double LEAD = 0.3;

    private final Box bounds;
    private final BitSet onModel = new BitSet();
    private final List<Probe> probes;
    private final List<Pose> turns;
    private final List<Probe> telltales;

    Lookalikes(List<Polyline> curves) {
        probes = Probes.along(curves, COMPARED_PROBES);
        bounds = probes.isEmpty() ? new Box(0, 0, 1, 1) : Polyline.bounds(curves);
        curves.stream().filter(curve -> !probes.isEmpty()).forEach(this::mark);
        turns = centres(curves).stream()
                .map(this::turnsAbout)
                .max(Comparator.comparingDouble(
                        list -> list.stream().mapToDouble(this::overlap).sum()))
                .orElse(List.of());
        List<Probe> differing = probes.stream()
                .filter(probe ->
                        3 * turns.stream().filter(turn -> !lands(probe, turn)).count() > turns.size())
                .toList();
        int count = differing.size() < FEWEST_TELLTALES ? 0 : Math.min(MOST_TELLTALES, differing.size());
        telltales = IntStream.range(0, count)
                .mapToObj(k -> differing.get(k * differing.size() / count))
                .toList();
    }

    /**
     * The lookalike of a fitted pose that the telltales clearly favour, or else that pose.
     *
     * @param rotation radians either side of upright that the part may be turned
     */
    Pose favoured(Picture picture, Pose pose, double rotation, EdgeLocator locator) {
        if (telltales.isEmpty()) {
            return pose;
        }
        double own = shown(picture, pose, locator);
        Pose best = pose;
        double most = own + LEAD;
        for (int k = 0; k < turns.size() && own < CONVINCING; k++) {
            Pose other = turns.get(k).then(pose);
            if (Math.abs(Math.IEEEremainder(other.angle(), 2 * Math.PI)) <= rotation) {
                double share = shown(picture, other, locator);
                if (share > most) {
                    most = share;
                    best = other;
                }
            }
        }
        return best;
    }

    /** The share of the telltales that have an edge, each counting less the further off that is. */
    private double shown(Picture picture, Pose pose, EdgeLocator locator) {
        double near = NEAR_PIXELS + NEAR_SHARE * bounds.longerSide() * pose.scale();
        double flip = pose.mirrored() ? -1 : 1;
        double cos = Math.cos(pose.angle());
        double sin = Math.sin(pose.angle());
        double shown = 0;
        for (Probe probe : telltales) {
            locator.search(
                    picture,
                    pose.x() + pose.scale() * (cos * flip * probe.u() - sin * probe.v()),
                    pose.y() + pose.scale() * (sin * flip * probe.u() + cos * probe.v()),
                    cos * flip * probe.normalU() - sin * probe.normalV(),
                    sin * flip * probe.normalU() + cos * probe.normalV(),
                    near + 2);
            double best = 0;
            for (int c = 0; c < locator.count(); c++) {
                double miss = locator.offset(c) / near;
                best = Math.max(best, (1 - miss * miss) * Math.min(1, locator.contrast(c) / CLEAR_CONTRAST));
            }
            shown += best;
        }
        return shown / telltales.size();
    }

    /** Likely centres: those of the longest curves, and that of the smallest circle round the model. */
    private List<double[]> centres(List<Polyline> curves) {
        if (probes.isEmpty()) {
            return List.of();
        }
        List<double[]> centres = new ArrayList<>();
        centres.add(enclosingCentre());
        curves.stream()
                .sorted(Comparator.comparingDouble(Polyline::length).reversed())
                .limit(2)
                .map(curve -> curve.resampled(COMPARED_PROBES + 1))
                .forEach(even -> centres.add(new double[] {
                    IntStream.range(0, COMPARED_PROBES).mapToDouble(even::x).sum() / COMPARED_PROBES,
                    IntStream.range(0, COMPARED_PROBES).mapToDouble(even::y).sum() / COMPARED_PROBES
                }));
        return centres;
    }

    /** Steps ever less far towards the farthest point (Badoiu and Clarkson, 2003). */
    private double[] enclosingCentre() {
        double[] centre = {bounds.centreX(), bounds.centreY()};
        for (int round = 0; round < 400; round++) {
            double du = 0;
            double dv = 0;
            for (Probe probe : probes) {
                double u = probe.u() - centre[0];
                double v = probe.v() - centre[1];
                if (u * u + v * v > du * du + dv * dv) {
                    du = u;
                    dv = v;
                }
            }
            centre[0] += du / (round + 10);
            centre[1] += dv / (round + 10);
        }
        return centre;
    }

    private List<Pose> turnsAbout(double[] centre) {
        List<Pose> all = IntStream.rangeClosed(0, STEPS)
                .mapToObj(k -> new Pose(-centre[0], -centre[1], 1, 0)
                        .then(new Pose(centre[0], centre[1], 1, 2 * Math.PI * k / STEPS)))
                .toList();
        double[] overlaps = all.stream().mapToDouble(this::overlap).toArray();
        // Peaks count, and so does the plateau that a round part gives, but not the slopes beside a peak.
        return IntStream.range(1, STEPS)
                .filter(k -> overlaps[k] >= Math.max(ALIKE, Math.max(overlaps[k - 1], overlaps[k + 1]) - 0.02))
                .mapToObj(all::get)
                .toList();
    }

    private double overlap(Pose turn) {
        double cos = Math.cos(turn.angle());
        double sin = Math.sin(turn.angle());
        int landed = 0;
        for (Probe p : probes) {
            landed += isOnModel(turn.x() + cos * p.u() - sin * p.v(), turn.y() + sin * p.u() + cos * p.v()) ? 1 : 0;
        }
        return (double) landed / probes.size();
    }

    private boolean lands(Probe probe, Pose turn) {
        return isOnModel(turn.mapX(probe.u(), probe.v()), turn.mapY(probe.u(), probe.v()));
    }

    private boolean isOnModel(double u, double v) {
        int column = cell(u - bounds.x());
        int row = cell(v - bounds.y());
        return column >= 0 && column < SIDE && row >= 0 && row < SIDE && onModel.get(row * SIDE + column);
    }

    private void mark(Polyline curve) {
        Polyline dense = curve.resampled(2 + (int) (2 * CELLS * curve.length() / bounds.longerSide()));
        for (int i = 0; i < dense.size(); i++) {
            int column = cell(dense.x(i) - bounds.x());
            int row = cell(dense.y(i) - bounds.y());
            for (int r = row - 1; r <= row + 1; r++) {
                onModel.set(r * SIDE + column - 1, r * SIDE + column + 2);
            }
        }
    }

    private int cell(double fromCorner) {
        return 2 + (int) Math.floor(CELLS * fromCorner / bounds.longerSide());
    }
}
