package io.shapestream.evidence;

import io.shapestream.encoding.Fragments;
import io.shapestream.geometry.Angles;
import io.shapestream.geometry.OrientedBox;
import io.shapestream.geometry.Pose;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Evidence accumulation from one seed: take the fragment that most raises the log-likelihood ratio of object to
 * clutter, given those already gathered, update the pose, and repeat until none helps. Reused from seed to seed.
 */
final class Hypothesis {
    private static final int MOST_STEPS = 10;
    private static final float LEAST_GAIN = 0.3f;

    /** A fragment with less of its length still unclaimed than this has nothing to add. */
    private static final float LEAST_NOVELTY = 0.3f;

    private final ShapeNetwork network;
    private final Part[] parts;
    private final Fragments fragments;
    private final Matches matches;
    private final float mostAngle;
    private final PoseEstimate pose = new PoseEstimate();

    /** For each part, the gathered part at the other end of its strongest edge, or -1. */
    private final int[] informant;

    private final Part.Stray[] edge;

    /** For each gathered part, its match. */
    private final int[] matchOf;

    private final int[] steps = new int[MOST_STEPS];
    private final float[] gains = new float[MOST_STEPS];
    private int stepCount;
    private long gatheredParts;
    private float[] novelty = new float[64];

    Hypothesis(ShapeNetwork network, Fragments fragments, Matches matches, float mostAngle) {
        this.network = network;
        this.parts = network.parts().toArray(new Part[0]);
        this.fragments = fragments;
        this.matches = matches;
        this.mostAngle = mostAngle;
        informant = new int[parts.length];
        edge = new Part.Stray[parts.length];
        matchOf = new int[parts.length];
    }

    /** Grows the seed from the first {@code count} candidates, whose array it uses up. */
    void grow(int seed, int[] candidates, int count) {
        if (novelty.length < count) {
            novelty = new float[2 * count];
        }
        Arrays.fill(novelty, 0, count, 1);
        Arrays.fill(informant, -1);
        Arrays.fill(edge, Part.Stray.NONE);
        pose.clear();
        stepCount = 0;
        gatheredParts = 0;
        int left = count;
        int next = seed;
        float gain = matches.score[seed];
        float share = 1;
        while (next >= 0) {
            gather(next, gain, share);
            left = stepCount == MOST_STEPS ? 0 : strikeClaimed(next, candidates, left);
            next = -1;
            gain = LEAST_GAIN;
            for (int i = 0; i < left; i++) {
                float value = novelty[i] * gainOf(candidates[i], gain / novelty[i]);
                if (value > gain) {
                    gain = value;
                    next = candidates[i];
                    share = novelty[i];
                }
            }
        }
    }

    /** The gathered exemplars' boxes differ in shape; the region takes their mean, weighted by gain. */
    OrientedBox box() {
        float aspect = 0;
        for (int i = 0; i < stepCount; i++) {
            aspect += gains[i] * network.exemplars().logAspect()[matches.exemplar[steps[i]]];
        }
        return OrientedBox.of(new Pose(pose.x, pose.y, pose.scale, pose.angle), aspect / support());
    }

    float support() {
        float sum = 0;
        for (int i = 0; i < stepCount; i++) {
            sum += gains[i];
        }
        return sum;
    }

    long gatheredParts() {
        return gatheredParts;
    }

    List<Evidence> gathered() {
        List<Evidence> gathered = new ArrayList<>(stepCount);
        for (int i = 0; i < stepCount; i++) {
            gathered.add(new Evidence(matches.fragment[steps[i]], partOf(steps[i]), gains[i]));
        }
        return gathered;
    }

    private void gather(int m, float gain, float share) {
        int p = partOf(m);
        int e = matches.exemplar[m];
        int f = matches.fragment[m];
        Part.Stray variance = parts[p].variance();
        Exemplars exemplars = network.exemplars();
        pose.addPoint(exemplars.u()[e], exemplars.v()[e], fragments.x[f], fragments.y[f], share / variance.position());
        pose.addTurn(matches.cos[m], matches.sin[m], 2 * share / (variance.size() + variance.angle()));
        pose.solve(mostAngle);
        steps[stepCount] = m;
        gains[stepCount++] = gain;
        gatheredParts |= 1L << p;
        matchOf[p] = m;
        if (parts[p].parent() >= 0) {
            inform(parts[p].parent(), p, parts[p].correlation());
        }
        for (int child = 0; child < parts.length; child++) {
            if (parts[child].parent() == p) {
                inform(child, p, parts[child].correlation());
            }
        }
    }

    private void inform(int part, int gathered, Part.Stray correlation) {
        if (correlation.position() > edge[part].position()) {
            informant[part] = gathered;
            edge[part] = correlation;
        }
    }

    /** A part is explained once, and a stretch of contour counts once. */
    @SuppressWarnings("ShortCircuitBoolean") // One unpredictable branch costs more than all the tests.
    private int strikeClaimed(int taken, int[] candidates, int count) {
        int part = partOf(taken);
        int kept = 0;
        for (int i = 0; i < count; i++) {
            int m = candidates[i];
            float left = novelty[i] - fragments.shared(matches.fragment[m], matches.fragment[taken]);
            candidates[kept] = m;
            novelty[kept] = left;
            kept += left >= LEAST_NOVELTY & partOf(m) != part ? 1 : 0;
        }
        return kept;
    }

    /** The match's score plus the log-likelihood of where it lies; or anything up to {@code bar} if it cannot pass. */
    private float gainOf(int m, float bar) {
        int p = partOf(m);
        Exemplars exemplars = network.exemplars();
        float u = exemplars.u()[matches.exemplar[m]];
        float v = exemplars.v()[matches.exemplar[m]];
        float dx = pose.strayX(u, v, fragments.x[matches.fragment[m]]);
        float dy = pose.strayY(u, v, fragments.y[matches.fragment[m]]);
        float dSize = matches.logScale[m] - pose.logScale;
        float dAngle = Angles.wrap(matches.angle[m] - pose.angle);
        Part.Stray rho = edge[p];
        float poseVariance = pose.variance(u, v);
        if (informant[p] >= 0) {
            int known = matchOf[informant[p]];
            float knownU = exemplars.u()[matches.exemplar[known]];
            float knownV = exemplars.v()[matches.exemplar[known]];
            dx -= rho.position() * pose.strayX(knownU, knownV, fragments.x[matches.fragment[known]]);
            dy -= rho.position() * pose.strayY(knownU, knownV, fragments.y[matches.fragment[known]]);
            dSize -= rho.size() * (matches.logScale[known] - pose.logScale);
            dAngle -= rho.angle() * Angles.wrap(matches.angle[known] - pose.angle);
        }
        Part.Stray own = parts[p].variance();
        float position = (own.position() + poseVariance) * (1 - rho.position() * rho.position());
        float size = (own.size() + pose.turnVariance) * (1 - rho.size() * rho.size());
        float angle = (own.angle() + pose.turnVariance) * (1 - rho.angle() * rho.angle());
        float gain = matches.score[m]
                - 0.5f * ((dx * dx + dy * dy) / position + dSize * dSize / size + dAngle * dAngle / angle);
        // A tighter prediction makes a hit less likely in clutter. The logarithm is at most its argument less one.
        float tightness = own.position() / position;
        return gain + tightness - 1 <= bar ? 0 : gain + (float) Math.log(tightness);
    }

    private int partOf(int m) {
        return network.exemplars().part()[matches.exemplar[m]];
    }
}
