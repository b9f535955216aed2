package io.shapestream.evidence;

import io.shapestream.encoding.Codebook;
import io.shapestream.encoding.Curves;
import io.shapestream.encoding.Encoding;
import io.shapestream.encoding.Example;
import io.shapestream.encoding.Fragments;
import io.shapestream.encoding.KMeans;
import io.shapestream.encoding.Signature;
import io.shapestream.geometry.Polyline;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;

/**
 * Learns one view's network. Fragments that recur on the examples and are rare in clutter become exemplars; exemplars
 * at one place form a part; and {@link PartTree} joins the parts.
 */
public final class NetworkLearner {
    private static final int PARTS = 40;
    private static final int SOFT_CODE = 10;

    /** The recurrence that a fragment is granted before any is seen, as if on one more example. */
    private static final float FOUND_PRIOR = 0.03f;

    private static final float DRAWN_PRIOR = 0.3f;

    /** A fragment this like an exemplar already chosen would add little. */
    private static final float REDUNDANT = 0.6f;

    private final List<Example> examples;
    private final Codebook codebook;
    private final Effort effort;
    private final Codebook.SoftCoder softCoder;
    private final List<List<Sighting>> sightings;
    private final List<Candidate> chosen;

    /** Parallel streams run in the caller's pool. */
    public NetworkLearner(List<Example> examples, List<Encoding> clutter, Codebook codebook, Effort effort) {
        this.effort = effort;
        this.examples = examples;
        this.codebook = codebook;
        softCoder = codebook.softCoder();
        sightings = examples.parallelStream()
                .map(example -> Sighting.on(example, example.picture().fragments()))
                .toList();
        ClutterRate rate = new ClutterRate(clutter, codebook);
        chosen = choose(examples.parallelStream()
                .flatMap(example -> candidates(example, rate).stream())
                .toList());
    }

    /** Whether the examples have any fragment that tells them from clutter. */
    public boolean foundParts() {
        return !chosen.isEmpty();
    }

    public ShapeNetwork network(Random random) {
        List<float[]> places = chosen.stream().map(NetworkLearner::place).toList();
        List<float[]> centres = KMeans.centres(places, Math.min(PARTS, chosen.size()), random);
        Map<Integer, Integer> partOfCentre = new HashMap<>();
        List<List<Sighting>> looks = new ArrayList<>();
        int[] part = new int[chosen.size()];
        for (int e = 0; e < part.length; e++) {
            part[e] = partOfCentre.computeIfAbsent(KMeans.nearest(centres, places.get(e)), centre -> looks.size());
            if (part[e] == looks.size()) {
                looks.add(new ArrayList<>());
            }
            looks.get(part[e]).add(chosen.get(e).sighting());
        }
        List<Part> parts = new PartTree(looks, sightings).parts();
        return new ShapeNetwork(parts, exemplars(part), ProbeLearner.learn(examples, parts, effort.probes()), effort);
    }

    /** The recurring contours of one example, in its picture's pixels: the outline that boxes alone can give. */
    public List<Polyline> recurringCurves(Example example) {
        List<Sighting> kept = new ArrayList<>();
        chosen.stream()
                .filter(c ->
                        c.sighting().example().equals(example) && !c.sighting().drawn())
                .sorted(Comparator.comparingDouble(
                        c -> -c.worth() * c.sighting().size()))
                .map(Candidate::sighting)
                .forEachOrdered(next -> {
                    double claimed = kept.stream()
                            .filter(s -> s.fragments().equals(next.fragments()))
                            .mapToDouble(s -> next.fragments().shared(next.index(), s.index()))
                            .sum();
                    if (claimed < 0.4) {
                        kept.add(next);
                    }
                });
        return kept.stream().map(s -> s.fragments().curve(s.index())).toList();
    }

    private List<Candidate> candidates(Example example, ClutterRate rate) {
        Encoding picture = example.picture();
        List<Sighting> own = new ArrayList<>(Sighting.on(example, picture.fragments()));
        if (!example.drawn().isEmpty()) {
            Curves curves = new Curves();
            example.drawn().forEach(line -> curves.add(line, 1));
            var contours = curves.toContours(picture.width(), picture.height());
            own.addAll(Sighting.on(example, new Fragments(contours, codebook, true)));
        }
        List<Candidate> candidates = new ArrayList<>();
        for (Sighting sighting : own) {
            float recurrence = recurrence(sighting);
            int[] softCode = softCoder.code(sighting.fragments(), sighting.index(), SOFT_CODE);
            float weight = (float) Math.log(recurrence / rate.of(sighting, softCode));
            if (weight > 0.5) {
                candidates.add(new Candidate(sighting, softCode, recurrence, weight));
            }
        }
        return candidates;
    }

    private float recurrence(Sighting sighting) {
        float sum = sighting.drawn() ? DRAWN_PRIOR : FOUND_PRIOR;
        int others = 1;
        for (int i = 0; i < examples.size(); i++) {
            if (examples.get(i).source() != sighting.example().source()) {
                float best = 0;
                for (Sighting other : sightings.get(i)) {
                    if (other.u() > sighting.u() + 3 * Sighting.PLACE) {
                        break;
                    }
                    float likeness = sighting.likeness(other, 1);
                    best = likeness > best ? likeness : best;
                }
                sum += best;
                others++;
            }
        }
        return sum / others;
    }

    /** The worthiest, with a share kept for each example so that an unusual one is still found. */
    private List<Candidate> choose(List<Candidate> candidates) {
        int quota = (int) Math.ceil(1.3 * effort.exemplars() / examples.size());
        Map<Example, Integer> taken = new HashMap<>();
        List<Candidate> kept = new ArrayList<>();
        for (Candidate candidate : candidates.stream()
                .sorted(Comparator.comparingDouble(Candidate::worth).reversed())
                .toList()) {
            if (kept.size() < effort.exemplars()
                    && !repeats(candidate.sighting(), kept)
                    && taken.merge(candidate.sighting().example(), 1, Integer::sum) <= quota) {
                kept.add(candidate);
            }
        }
        return kept;
    }

    /** Only within one training image does a repeat count in full: one image may be held out, and then the other serves. */
    private static boolean repeats(Sighting sighting, List<Candidate> kept) {
        int alike = 0;
        for (Candidate other : kept) {
            if (sighting.likeness(other.sighting(), 1) > REDUNDANT) {
                alike += other.sighting().example().source()
                                == sighting.example().source()
                        ? 2
                        : 1;
                if (alike >= 2) {
                    return true;
                }
            }
        }
        return false;
    }

    private static float[] place(Candidate candidate) {
        Sighting sighting = candidate.sighting();
        return new float[] {sighting.u(), sighting.v(), 0.2f * (float) Math.log(sighting.size())};
    }

    private Exemplars exemplars(int[] part) {
        int count = chosen.size();
        int[] binStarts = new int[codebook.size() * Exemplars.SECTORS + 1];
        chosen.forEach(candidate -> candidate.bins().forEach(bin -> binStarts[bin + 1]++));
        Arrays.parallelPrefix(binStarts, Integer::sum);
        Exemplars table = new Exemplars(
                new float[count * Signature.LENGTH],
                new float[count],
                new float[count],
                new float[count],
                new float[count],
                new float[count],
                new float[count],
                part,
                new int[count],
                binStarts,
                new int[binStarts[binStarts.length - 1]]);
        int[] next = binStarts.clone();
        for (int e = 0; e < count; e++) {
            Sighting sighting = chosen.get(e).sighting();
            float[] signatures = sighting.fragments().signatures;
            System.arraycopy(
                    signatures,
                    sighting.index() * Signature.LENGTH,
                    table.signatures(),
                    e * Signature.LENGTH,
                    Signature.LENGTH);
            table.u()[e] = sighting.u();
            table.v()[e] = sighting.v();
            table.size()[e] = sighting.size();
            table.angle()[e] = sighting.angle();
            table.logAspect()[e] = (float) sighting.example().box().logAspect();
            table.weight()[e] = chosen.get(e).weight();
            table.source()[e] = sighting.example().source();
            for (int bin : chosen.get(e).bins().toArray()) {
                table.byBin()[next[bin]++] = e;
            }
        }
        return table;
    }
}
