package io.shapestream.evidence;

import io.shapestream.evidence.Part.Stray;
import io.shapestream.geometry.Angles;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Learns the network's parameters and its structure: how each part strays on the examples, and the Chow-Liu tree, which
 * joins the parts so that their strays share the most information.
 */
final class PartTree {
    /** The examples' worth of belief in the usual variance, and in near parts moving together. */
    private static final float PRIOR = 3;

    private static final float MOST_CORRELATION = 0.8f;

    /** How a part strayed on one example, and how surely it was seen there. */
    private record Seen(float sureness, float du, float dv, float dSize, float dAngle) {}

    private final List<List<Sighting>> looks;

    /** By part, then by example. */
    private final List<List<Seen>> seen;

    /**
     * @param looks each part's exemplars, the most telling first
     * @param sightings each example's fragments
     */
    PartTree(List<List<Sighting>> looks, List<List<Sighting>> sightings) {
        this.looks = looks;
        seen = looks.parallelStream()
                .map(own -> sightings.stream().map(on -> find(own, on)).toList())
                .toList();
    }

    /** Prim's maximum spanning tree, from the first part. */
    List<Part> parts() {
        int count = looks.size();
        int[] parent = new int[count];
        double[] information = new double[count];
        boolean[] joined = new boolean[count];
        Arrays.fill(parent, -1);
        Arrays.fill(information, -1);
        for (int added = 0, next = 0; added < count; added++) {
            joined[next] = true;
            int latest = next;
            for (int p = 0; p < count; p++) {
                if (!joined[p]) {
                    double shared = information(latest, p);
                    if (shared > information[p]) {
                        information[p] = shared;
                        parent[p] = latest;
                    }
                    next = joined[next] || information[p] > information[next] ? p : next;
                }
            }
        }
        List<Part> parts = new ArrayList<>();
        for (int p = 0; p < count; p++) {
            Stray correlation = parent[p] < 0 ? Stray.NONE : correlation(p, parent[p]);
            parts.add(new Part(
                    looks.get(p).get(0).curve().resampled(16), together(p, p), parent[p], variance(p), correlation));
        }
        return parts;
    }

    private static Seen find(List<Sighting> looks, List<Sighting> onExample) {
        Seen best = new Seen(0, 0, 0, 0, 0);
        for (Sighting look : looks) {
            for (Sighting other : onExample) {
                float likeness = look.example().source() == other.example().source() ? 0 : look.likeness(other, 1.5f);
                if (likeness > best.sureness) {
                    best = new Seen(
                            likeness,
                            other.u() - look.u(),
                            other.v() - look.v(),
                            (float) Math.log(other.size() / look.size()),
                            Angles.wrap(other.angle() - look.angle()));
                }
            }
        }
        return new Seen(Math.min(1, 3 * best.sureness), best.du, best.dv, best.dSize, best.dAngle);
    }

    /** The share of examples that show both parts. */
    private float together(int a, int b) {
        return (float) IntStream.range(0, seen.get(a).size())
                .mapToDouble(
                        i -> Math.min(seen.get(a).get(i).sureness, seen.get(b).get(i).sureness))
                .average()
                .orElse(0);
    }

    private Stray variance(int p) {
        Stray sums = products(p, p);
        float weight = together(p, p) * seen.get(p).size() + PRIOR;
        return new Stray(
                (sums.position() + PRIOR * Sighting.PLACE * Sighting.PLACE) / weight,
                (sums.size() + PRIOR * Sighting.SIZE * Sighting.SIZE) / weight,
                (sums.angle() + PRIOR * Sighting.ANGLE * Sighting.ANGLE) / weight);
    }

    private Stray correlation(int a, int b) {
        Sighting first = looks.get(a).get(0);
        Sighting second = looks.get(b).get(0);
        float near = (float) Math.exp(-Math.hypot(first.u() - second.u(), first.v() - second.v()) / 0.35);
        float examples = together(a, b) * seen.get(a).size();
        Stray sums = products(a, b);
        Stray x = variance(a);
        Stray y = variance(b);
        return new Stray(
                shrunk(sums.position(), x.position() * y.position(), examples, near),
                shrunk(sums.size(), x.size() * y.size(), examples, near / 2),
                shrunk(sums.angle(), x.angle() * y.angle(), examples, near / 2));
    }

    private static float shrunk(float products, float variances, float examples, float prior) {
        float estimate = (products / (float) Math.sqrt(variances) + PRIOR * prior) / (examples + PRIOR);
        return Math.max(0, Math.min(MOST_CORRELATION, estimate));
    }

    /** The mutual information of two Gaussian strays. It is of use only when both parts are seen. */
    private double information(int a, int b) {
        Stray rho = correlation(a, b);
        double gaussian = -Math.log(1 - rho.position() * rho.position())
                - Math.log(1 - rho.size() * rho.size()) / 2
                - Math.log(1 - rho.angle() * rho.angle()) / 2;
        return gaussian * (together(a, b) + 0.05);
    }

    private Stray products(int a, int b) {
        float position = 0;
        float size = 0;
        float angle = 0;
        for (int i = 0; i < seen.get(a).size(); i++) {
            Seen x = seen.get(a).get(i);
            Seen y = seen.get(b).get(i);
            float weight = Math.min(x.sureness, y.sureness);
            position += weight * (x.du * y.du + x.dv * y.dv) / 2;
            size += weight * x.dSize * y.dSize;
            angle += weight * x.dAngle * y.dAngle;
        }
        return new Stray(position, size, angle);
    }
}
