package io.shapestream.verification;

import io.shapestream.encoding.Example;
import io.shapestream.geometry.PoseRange;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** Picks the few outlines that between them fit the examples best, the most typical first. */
final class OutlineChoice {
    private static final int MOST = 4;
    private static final PoseRange UPRIGHT = new PoseRange(0, Double.MAX_VALUE, 0);

    private OutlineChoice() {}

    static List<Outline> among(List<Outline> outlines, List<Example> examples) {
        if (outlines.size() == 1) {
            return outlines;
        }
        List<double[]> fits = outlines.parallelStream()
                .map(outline ->
                        examples.stream().mapToDouble(e -> fit(outline, e)).toArray())
                .toList();
        double[] best = new double[examples.size()];
        List<Integer> left =
                new ArrayList<>(IntStream.range(0, outlines.size()).boxed().toList());
        List<Outline> chosen = new ArrayList<>();
        while (chosen.size() < MOST && !left.isEmpty()) {
            Integer next = left.stream()
                    .max(Comparator.comparingDouble(o -> IntStream.range(0, best.length)
                            .mapToDouble(e -> Math.max(best[e], fits.get(o)[e]))
                            .sum()))
                    .orElseThrow();
            left.remove(next);
            chosen.add(outlines.get(next));
            for (int e = 0; e < best.length; e++) {
                best[e] = Math.max(best[e], fits.get(next)[e]);
            }
        }
        return chosen;
    }

    /** A scrap of an outline fits anything, so a short one is marked down. Its own example does not count. */
    private static double fit(Outline outline, Example example) {
        if (outline.source() == example.source()) {
            return 0;
        }
        OutlineFit fit = OutlineFit.of(example.picture().contours(), List.of(outline), example.box(), UPRIGHT, false);
        double length =
                outline.curves().stream().mapToDouble(curve -> curve.length()).sum();
        return (fit.loose() + fit.tight()) * Math.min(1, length / 3);
    }
}
