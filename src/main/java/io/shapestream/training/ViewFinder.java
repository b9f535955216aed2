package io.shapestream.training;

import io.shapestream.encoding.Example;
import io.shapestream.encoding.KMeans;
import io.shapestream.simd.Kernels;
import io.shapestream.training.LabelledPictures.Twins;
import io.shapestream.verification.SpatialPyramid;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/**
 * Sorts a class's examples into views. Few examples are best kept together, so a group is split only when its boxes
 * differ greatly in shape, they face both ways, or its two halves have little in common. Mirror images join a view that they fit.
 */
final class ViewFinder {
    private static final int MOST_VIEWS = 4;
    private static final int LEAST_EXAMPLES = 3;

    /** The widest range of log aspect that one view's search covers. */
    private static final double ASPECT_RANGE = 1.5;

    /** Halves are separate views when they are less alike than this share of how alike their own members are. */
    private static final double APART = 0.35;

    /** Examples face both ways when mirroring some makes them this many times as alike. */
    private static final double FACING_GAIN = 1.15;

    /** Mirror images join a view when they are this alike to its members, against the members among themselves. */
    private static final double FITS = 0.85;

    /** Pooled contours, centred and of length 1. */
    private final Map<Example, float[]> looks = new HashMap<>();

    private final Random random;

    private ViewFinder(List<Twins> all, Random random) {
        this.random = random;
        SpatialPyramid pyramid = SpatialPyramid.of(meanAspect(plain(all)), Recipe.LABELLED.cells(), 0);
        for (Twins twins : all) {
            for (Example example : List.of(twins.plain(), twins.mirrored())) {
                looks.put(example, centred(pyramid.pool(example.picture(), example.box())));
            }
        }
    }

    /** The examples of each view, the largest view first. */
    static List<List<Example>> views(List<Twins> all, Random random) {
        ViewFinder finder = new ViewFinder(all, random);
        List<List<Twins>> groups = new ArrayList<>(List.of(all));
        for (int i = 0; i < groups.size() && groups.size() < MOST_VIEWS; ) {
            List<List<Twins>> halves = finder.split(groups.get(i));
            if (halves.isEmpty()) {
                i++;
            } else {
                groups.set(i, halves.get(0));
                groups.add(halves.get(1));
            }
        }
        groups.sort(Comparator.comparingInt(group -> -group.size()));
        return groups.stream().map(group -> finder.withMirrors(group, groups)).toList();
    }

    static double meanAspect(List<Example> examples) {
        return examples.stream().mapToDouble(e -> e.box().logAspect()).average().orElse(0);
    }

    private List<List<Twins>> split(List<Twins> group) {
        var aspects =
                group.stream().mapToDouble(t -> t.plain().box().logAspect()).summaryStatistics();
        if (aspects.getMax() - aspects.getMin() > ASPECT_RANGE) {
            double middle = (aspects.getMax() + aspects.getMin()) / 2;
            return halves(group, twins -> twins.plain().box().logAspect() > middle);
        }
        List<List<Twins>> facing = byFacing(group);
        return facing.isEmpty() ? byLooks(group) : facing;
    }

    /** The examples that face each way, if the group is clearly more alike with some of them mirrored. */
    private List<List<Twins>> byFacing(List<Twins> group) {
        List<Example> faced = new ArrayList<>(plain(group));
        for (int round = 0; round < 3; round++) {
            for (int i = 1; i < group.size(); i++) {
                List<Example> others = round == 0 ? faced.subList(0, i) : faced;
                Twins twins = group.get(i);
                boolean flips = likeness(List.of(twins.mirrored()), others) > likeness(List.of(twins.plain()), others);
                faced.set(i, flips ? twins.mirrored() : twins.plain());
            }
        }
        List<List<Twins>> halves = halves(group, twins -> faced.contains(twins.plain()));
        int fewer = Math.min(halves.get(0).size(), halves.get(1).size());
        return fewer >= 2 && likeness(faced, faced) > FACING_GAIN * likeness(plain(group), plain(group))
                ? halves
                : List.of();
    }

    private static List<List<Twins>> halves(List<Twins> group, Predicate<Twins> test) {
        return List.copyOf(
                group.stream().collect(Collectors.partitioningBy(test)).values());
    }

    private List<List<Twins>> byLooks(List<Twins> group) {
        List<List<Twins>> best = List.of();
        double least = APART;
        for (int attempt = 0; attempt < 6 && group.size() >= 2 * LEAST_EXAMPLES; attempt++) {
            List<float[]> centres =
                    KMeans.centres(plain(group).stream().map(this::look).toList(), 2, random);
            List<List<Twins>> halves = halves(group, twins -> KMeans.nearest(centres, look(twins.plain())) == 0);
            List<Example> a = plain(halves.get(0));
            List<Example> b = plain(halves.get(1));
            if (Math.min(a.size(), b.size()) >= LEAST_EXAMPLES) {
                double ratio = likeness(a, b) / Math.max(1e-6, Math.min(likeness(a, a), likeness(b, b)));
                best = ratio < least ? halves : best;
                least = Math.min(least, ratio);
            }
        }
        return best;
    }

    private List<Example> withMirrors(List<Twins> group, List<List<Twins>> groups) {
        List<Example> own = plain(group);
        List<Example> view = new ArrayList<>(own);
        for (List<Twins> other : groups) {
            List<Example> mirrored = other.stream().map(Twins::mirrored).toList();
            double usual = likeness(own, own);
            if (usual > 0
                    && likeness(own, mirrored) > FITS * usual
                    && Math.abs(meanAspect(mirrored) - meanAspect(own)) < ASPECT_RANGE / 4) {
                view.addAll(mirrored);
            }
        }
        return view;
    }

    /** The mean correlation between examples from different images. */
    private double likeness(List<Example> first, List<Example> second) {
        double sum = 0;
        int pairs = 0;
        for (Example a : first) {
            for (Example b : second) {
                if (a.source() != b.source()) {
                    sum += Kernels.get().dot(look(a), 0, look(b), 0, look(a).length);
                    pairs++;
                }
            }
        }
        return sum / Math.max(1, pairs);
    }

    private float[] look(Example example) {
        return Objects.requireNonNull(looks.get(example));
    }

    private static List<Example> plain(List<Twins> group) {
        return group.stream().map(Twins::plain).toList();
    }

    private static float[] centred(float[] vector) {
        float mean = 0;
        for (float value : vector) {
            mean += value / vector.length;
        }
        float squares = Kernels.get().dot(vector, 0, vector, 0, vector.length) - mean * mean * vector.length;
        float[] centred = new float[vector.length];
        for (int i = 0; i < vector.length; i++) {
            centred[i] = (vector[i] - mean) / (float) Math.sqrt(Math.max(squares, 1e-9));
        }
        return centred;
    }
}
