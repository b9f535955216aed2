package io.shapestream.evidence;

import io.shapestream.encoding.Example;
import io.shapestream.encoding.OrientedStrength;
import io.shapestream.geometry.Polyline;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** Chooses the places and directions in which the contour map answers most surely across the examples. */
final class ProbeLearner {
    /** Model units between the places tried, and the least between two probes of like direction. */
    private static final double STEP = 0.04;

    private static final double SPACING = 0.07;

    /** The evidence that the probes give a usual example, all together. */
    private static final float TOTAL = 30;

    private ProbeLearner() {}

    static List<Probe> learn(List<Example> examples, List<Part> parts, int most) {
        double stretch = Math.exp(examples.stream()
                        .mapToDouble(e -> e.box().logAspect())
                        .average()
                        .orElse(0)
                / 2);
        List<MapSupport> maps = examples.stream()
                .map(example -> new MapSupport(example.picture().map(), example.box()))
                .toList();
        List<Probe> kept = new ArrayList<>();
        for (Probe probe : everywhere(maps, stretch)) {
            if (kept.size() < most && probe.weight() > 0 && kept.stream().noneMatch(k -> alike(k, probe, stretch))) {
                kept.add(probe);
            }
        }
        double usual = kept.stream().mapToDouble(p -> p.weight() * p.weight()).sum();
        return kept.stream()
                .map(p -> new Probe(
                        p.u(),
                        p.v(),
                        p.direction(),
                        (float) (p.weight() * TOTAL / usual),
                        nearestPart(parts, p.u() * stretch, p.v() / stretch)))
                .toList();
    }

    /** A lattice of probes, each weighted by its mean response, the best first. */
    private static List<Probe> everywhere(List<MapSupport> maps, double stretch) {
        int columns = (int) Math.ceil(stretch / STEP);
        int rows = (int) Math.ceil(1 / stretch / STEP);
        List<Probe> probes = new ArrayList<>();
        for (int row = 0; row <= rows; row++) {
            for (int column = 0; column <= columns; column++) {
                for (int channel = 0; channel < OrientedStrength.CHANNELS; channel++) {
                    float u = (float) column / columns - 0.5f;
                    float v = (float) row / rows - 0.5f;
                    float direction = (float) (channel * Math.PI / OrientedStrength.CHANNELS);
                    float sum = 0;
                    for (MapSupport map : maps) {
                        sum += map.response(u, v, direction);
                    }
                    probes.add(new Probe(u, v, direction, sum / maps.size(), 0));
                }
            }
        }
        probes.sort(Comparator.comparingDouble(Probe::weight).reversed());
        return probes;
    }

    private static boolean alike(Probe a, Probe b, double stretch) {
        return Math.hypot((a.u() - b.u()) * stretch, (a.v() - b.v()) / stretch) < SPACING
                && Math.abs(Math.sin(a.direction() - b.direction())) < 0.8;
    }

    private static int nearestPart(List<Part> parts, double u, double v) {
        return IntStream.range(0, parts.size())
                .boxed()
                .min(Comparator.comparingDouble(p -> distance(parts.get(p).curve(), u, v)))
                .orElseThrow();
    }

    private static double distance(Polyline curve, double u, double v) {
        return IntStream.range(0, curve.size())
                .mapToDouble(i -> Math.hypot(curve.x(i) - u, curve.y(i) - v))
                .average()
                .orElseThrow();
    }
}
