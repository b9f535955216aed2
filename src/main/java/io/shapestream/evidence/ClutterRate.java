package io.shapestream.evidence;

import io.shapestream.encoding.Codebook;
import io.shapestream.encoding.Encoding;
import io.shapestream.encoding.Fragments;
import io.shapestream.encoding.Signature;
import io.shapestream.geometry.Angles;
import java.util.ArrayList;
import java.util.List;

/** How often clutter holds a fragment that would pass for a given one, at the place that an arbitrary pose asks. */
final class ClutterRate {
    /** The sizes, in pixels, over which clutter is counted. It is taken to look alike at every scale. */
    private static final float LEAST_SIZE = 8;

    private static final float MOST_SIZE = 80;

    /** Added to each count, in matches of a middling size, since a rare shape's count is mostly noise. */
    private static final float PRIOR = 25 * 25;

    private record Entry(Fragments fragments, int index, float angle, float area) {}

    private final List<List<Entry>> byCode = new ArrayList<>();
    private final double pixels;

    ClutterRate(List<Encoding> clutter, Codebook codebook) {
        for (int code = 0; code < codebook.size(); code++) {
            byCode.add(new ArrayList<>());
        }
        for (Encoding picture : clutter) {
            Fragments fragments = picture.fragments();
            for (int f = 0; f < fragments.count; f++) {
                float size = fragments.size[f];
                if (size >= LEAST_SIZE && size <= MOST_SIZE) {
                    byCode.get(fragments.codes[f]).add(new Entry(fragments, f, fragments.angle[f], size * size));
                }
            }
        }
        pixels = clutter.stream()
                .mapToDouble(p -> (double) p.width() * p.height())
                .sum();
    }

    /** The expected {@link Sighting#likeness} of clutter to the sighting. */
    double of(Sighting sighting, int[] softCode) {
        double sum = PRIOR;
        for (int code : softCode) {
            for (Entry entry : byCode.get(code)) {
                float turn = Angles.wrap(entry.angle - sighting.angle()) / Sighting.ANGLE;
                if (Math.abs(turn) < 2.5f) {
                    float shape = Signature.distance(
                            entry.fragments.signatures, entry.index, sighting.fragments().signatures, sighting.index());
                    sum += entry.area * Math.exp(-turn * turn / 2 - shape / Matches.SHAPE_SPREAD);
                }
            }
        }
        double place = 2 * Math.PI * Sighting.PLACE * Sighting.PLACE / (sighting.size() * sighting.size());
        double sizes = Math.sqrt(2 * Math.PI) * Sighting.SIZE / Math.log(MOST_SIZE / LEAST_SIZE);
        return sum * place * sizes / pixels;
    }
}
