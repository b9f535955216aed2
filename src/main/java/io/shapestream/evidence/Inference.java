package io.shapestream.evidence;

import io.shapestream.encoding.Encoding;
import io.shapestream.geometry.Angles;
import io.shapestream.geometry.OrientedBox;
import io.shapestream.geometry.PoseRange;
import io.shapestream.geometry.Ranking;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Evidence Accumulation Inference over one picture: match, seed, grow, and keep the best distinct regions. */
public final class Inference {
    /** Stands for no training image. */
    public static final int NOTHING_HELD_OUT = -1;

    /** How much more effort a search of any angle takes. */
    private static final float TURN_BONUS = 1;

    /** Map support that clutter seldom reaches, and the further seeds that a region earns by it. */
    private static final float CONVINCING = 21;

    private static final int SEEDS_EARNED = 2;

    /** Even an upright object is gathered with this much freedom of angle, in radians. */
    private static final float ANGLE_SLACK = 0.15f;

    /** A seed whose pose is this near to one already grown would only grow the same hypothesis. */
    private static final float SAME_PLACE = 0.17f;

    private static final float SAME_SCALE = 0.22f;
    private static final float SAME_ANGLE = 0.3f;
    private static final float SAME_REGION = 0.65f;

    private static final ThreadLocal<Inference> SCRATCH = ThreadLocal.withInitial(Inference::new);

    private final Matches matches = new Matches();
    private final PoseGrid grid = new PoseGrid(matches);

    private Inference() {}

    /** How many times the usual effort this picture and range call for. */
    private static double workload(Encoding picture, PoseRange range) {
        double frames = (double) picture.width() * picture.height() / (640 * 480);
        double turns = 1 + TURN_BONUS * range.rotation() / Math.PI;
        return turns * Math.sqrt(Math.max(1, frames));
    }

    /**
     * The regions of interest, best first. Convincing ones come on top of the usual count, so a crowd is not cut short.
     *
     * @param heldOut a training image whose exemplars take no part, or {@link #NOTHING_HELD_OUT}
     */
    public static List<Region> regions(Encoding picture, ShapeNetwork network, PoseRange range, int heldOut) {
        double workload = workload(picture, range);
        int most = (int) (workload * network.effort().regions());
        List<Region> grown = SCRATCH.get()
                .grow(
                        picture,
                        network,
                        range,
                        (int) (workload * network.effort().seeds()),
                        heldOut);
        grown.sort(Comparator.comparingDouble(Region::evidence).reversed());
        List<Region> kept = new ArrayList<>();
        for (Region region : grown) {
            if ((kept.size() < most || convincing(region)) && isNew(region.box(), kept)) {
                kept.add(region);
                most += convincing(region) ? 1 : 0;
            }
        }
        return kept;
    }

    private static boolean convincing(Region region) {
        return region.mapSupport() > CONVINCING && region.fragmentSupport() > CONVINCING / 2;
    }

    private List<Region> grow(Encoding picture, ShapeNetwork network, PoseRange range, int seeds, int heldOut) {
        List<Region> grown = new ArrayList<>();
        matches.find(picture, network, range, heldOut);
        if (matches.count == 0) {
            return grown;
        }
        float[] promise = grid.fill(picture.width(), picture.height());
        Hypothesis hypothesis =
                new Hypothesis(network, picture.fragments(), matches, (float) range.rotation() + ANGLE_SLACK);
        boolean[] spent = new boolean[matches.count];
        int left = seeds;
        int[] order = {};
        for (int next = 0; next < matches.count && left > 0; next++) {
            if (next == order.length) {
                // Seldom are more than the first few hundred needed, and sorting them all would show.
                order = Ranking.best(promise, matches.count, 4 * Math.max(seeds, next));
            }
            int seed = order[next];
            if (!spent[seed]) {
                int count = grid.findNeighbours(seed);
                spend(seed, count, spent);
                hypothesis.grow(seed, grid.neighbours(), count);
                OrientedBox box = range.clamp(hypothesis.box());
                float map = new MapSupport(picture.map(), box).total(network.probes(), hypothesis.gatheredParts());
                Region region = new Region(box, hypothesis.gathered(), hypothesis.support(), map);
                grown.add(region);
                left += convincing(region) ? SEEDS_EARNED : -1;
            }
        }
        return grown;
    }

    @SuppressWarnings("ShortCircuitBoolean") // One unpredictable branch costs more than all the tests.
    private void spend(int seed, int neighbours, boolean[] spent) {
        float near = SAME_PLACE * (float) Math.exp(matches.logScale[seed]);
        for (int i = 0; i < neighbours; i++) {
            int m = grid.neighbours()[i];
            float dx = matches.x[m] - matches.x[seed];
            float dy = matches.y[m] - matches.y[seed];
            spent[m] |= dx * dx + dy * dy < near * near
                    & Math.abs(matches.logScale[m] - matches.logScale[seed]) < SAME_SCALE
                    & Math.abs(Angles.wrap(matches.angle[m] - matches.angle[seed])) < SAME_ANGLE;
        }
    }

    /** Regions at one place but at clearly different angles are rival readings, and verification sees both. */
    private static boolean isNew(OrientedBox box, List<Region> kept) {
        for (Region region : kept) {
            OrientedBox other = region.box();
            if (Math.abs(other.x() - box.x()) + Math.abs(other.y() - box.y()) < 0.4 * box.longerSide()
                    && Math.abs(Angles.wrap((float) (other.angle() - box.angle()))) < SAME_ANGLE
                    && other.overlap(box) > SAME_REGION) {
                return false;
            }
        }
        return true;
    }
}
