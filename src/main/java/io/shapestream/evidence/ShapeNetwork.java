package io.shapestream.evidence;

import java.util.Arrays;
import java.util.List;

/** The Bayesian network of one view of a class: a tree of parts, their looks, and their probes of the contour map. */
public record ShapeNetwork(List<Part> parts, Exemplars exemplars, List<Probe> probes, Effort effort) {
    /** Which parts have been gathered is kept in the bits of one long. */
    public static final int MOST_PARTS = 64;

    public ShapeNetwork {
        parts = List.copyOf(parts);
        probes = List.copyOf(probes);
        int count = parts.size();
        if (count > MOST_PARTS
                || parts.stream().anyMatch(part -> part.parent() < -1 || part.parent() >= count)
                || Arrays.stream(exemplars.part()).anyMatch(part -> part < 0 || part >= count)
                || probes.stream().anyMatch(probe -> probe.part() < 0 || probe.part() >= count)) {
            throw new IllegalArgumentException("the network refers to a part that it does not have");
        }
    }

    /** The same parts voting independently, for measuring what the edges are worth. */
    public ShapeNetwork withoutEdges() {
        return new ShapeNetwork(parts.stream().map(Part::withoutParent).toList(), exemplars, probes, effort);
    }
}
