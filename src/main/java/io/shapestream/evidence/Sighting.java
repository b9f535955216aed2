package io.shapestream.evidence;

import io.shapestream.encoding.Example;
import io.shapestream.encoding.Fragments;
import io.shapestream.encoding.Signature;
import io.shapestream.geometry.Angles;
import io.shapestream.geometry.OrientedBox;
import io.shapestream.geometry.Polyline;
import io.shapestream.geometry.Pose;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** A fragment on a training example, with its pose in model units. */
record Sighting(Example example, Fragments fragments, int index, float u, float v, float size, float angle) {
    /** How far apart two sightings of one part usually lie: in model units, in log size and in radians. */
    static final float PLACE = 0.1f;

    static final float SIZE = 0.2f;
    static final float ANGLE = 0.22f;

    /** A smaller fragment says too little about the object's pose. */
    private static final float LEAST_SIZE = 0.05f;

    private static final int MOST_AN_EXAMPLE = 250;

    /** The most salient of the fragments that lie in the example's box, from left to right. */
    static List<Sighting> on(Example example, Fragments fragments) {
        OrientedBox box = example.box();
        Pose toModel = box.pose().inverse();
        double halfWidth = box.width() / box.size() / 2 + 0.03;
        double halfHeight = box.height() / box.size() / 2 + 0.03;
        List<Sighting> found = new ArrayList<>();
        for (int f = 0; f < fragments.count; f++) {
            float size = (float) (fragments.size[f] / box.size());
            if (size < LEAST_SIZE || Math.abs(fragments.x[f] - box.x()) > box.longerSide()) {
                continue;
            }
            float u = (float) toModel.mapX(fragments.x[f], fragments.y[f]);
            float v = (float) toModel.mapY(fragments.x[f], fragments.y[f]);
            if (Math.abs(u) < halfWidth && Math.abs(v) < halfHeight) {
                float angle = Angles.wrap(fragments.angle[f] - (float) box.angle());
                Sighting sighting = new Sighting(example, fragments, f, u, v, size, angle);
                var bounds = Polyline.bounds(List.of(sighting.curve()));
                if (Math.max(-bounds.x(), bounds.right()) < halfWidth + 0.1
                        && Math.max(-bounds.y(), bounds.bottom()) < halfHeight + 0.1) {
                    found.add(sighting);
                }
            }
        }
        return found.stream()
                .sorted(Comparator.comparingDouble(s -> -s.size * fragments.strength[s.index]))
                .limit(MOST_AN_EXAMPLE)
                .sorted(Comparator.comparingDouble(Sighting::u))
                .toList();
    }

    /** In model units. */
    Polyline curve() {
        return example.box().pose().inverse().map(fragments.curve(index));
    }

    /** Whether a user drew it, as against its being found in the picture. */
    boolean drawn() {
        return !fragments.equals(example.picture().fragments());
    }

    /** 1 for the same shape in the same place, falling to 0; {@code width} widens the tolerance of place. */
    float likeness(Sighting other, float width) {
        float place = ((u - other.u) * (u - other.u) + (v - other.v) * (v - other.v)) / (PLACE * PLACE);
        if (place > 9 * width * width) {
            return 0;
        }
        float turn = Angles.wrap(angle - other.angle) / ANGLE;
        // Close to the logarithm of the ratio, at a fraction of the cost.
        float growth = 2 * (size - other.size) / (size + other.size) / SIZE;
        float cost = (place + turn * turn + growth * growth) / (2 * width * width);
        if (cost > 4.5f) {
            return 0;
        }
        float shape = Signature.distance(fragments.signatures, index, other.fragments.signatures, other.index);
        return (float) Math.exp(-cost - shape / Matches.SHAPE_SPREAD);
    }
}
