package io.shapestream.encoding;

import io.shapestream.contour.Contours;
import io.shapestream.geometry.Polyline;
import io.shapestream.geometry.Tune;
import java.util.Arrays;
import java.util.Set;

/**
 * The fragments of one picture, as parallel read-only arrays of which the first {@link #count} entries are in use. Each
 * has a pose of its own (centre, size and angle), which is what lets one match propose an object at any angle and size.
 */
public final class Fragments {
    /** Pixels of frame for each fragment kept; it bounds the cost of dense texture. */
    private static final int PIXELS_EACH = Tune.i("pixEach", 200);

    private static final int ALWAYS_ALLOWED = 1000;

    /** An arc lower than this share of its width is straight, and says nothing about shape. */
    private static final float LEAST_HEIGHT = Tune.f("straight", 0.05);

    /** An arc that bulges less than this may be walked from either end in another picture. */
    private static final float CLEAR_BULGE = 0.06f;

    public final int count;
    public final float[] x;
    public final float[] y;
    /** Root mean square radius, in pixels. */
    public final float[] size;

    public final float[] angle;
    /** Mean boundary strength, 0..1. */
    public final float[] strength;
    /** {@link Descriptor#LENGTH} numbers each. */
    public final float[] descriptors;

    private final Splines splines;
    private final int[] curve;
    private final int[] from;
    private final int[] to;

    /**
     * @param used the descriptors to fill in; the others stay zero
     * @param bothWays whether an S-like arc gives two fragments, one from each end, as a model's fragments must
     */
    public Fragments(Contours contours, Set<Descriptor> used, boolean bothWays) {
        splines = new Splines(contours);
        long pixels = (long) contours.width() * contours.height();
        Spans spans = new Spans(splines, (int) Math.max(ALWAYS_ALLOWED, pixels / PIXELS_EACH));
        int most = spans.count() * (bothWays ? 2 : 1);
        x = new float[most];
        y = new float[most];
        size = new float[most];
        angle = new float[most];
        strength = new float[most];
        descriptors = new float[most * Descriptor.LENGTH];
        curve = new int[most];
        from = new int[most];
        to = new int[most];
        count = describeAll(spans, bothWays);
        for (Descriptor descriptor : Descriptor.values()) {
            for (int i = used.contains(descriptor) ? count : 0; i < count; i++) {
                int offset = i * Descriptor.LENGTH;
                Arrays.fill(descriptors, offset + descriptor.from, offset + descriptor.to, 0);
            }
        }
    }

    public Polyline curve(int i) {
        return splines.curve(from[i], to[i]);
    }

    /** Length in pixels. */
    public float length(int i) {
        return (to[i] - from[i]) * Splines.STEP;
    }

    /** The share of fragment i's length that fragment j covers too. */
    public float shared(int i, int j) {
        if (curve[i] != curve[j]) {
            return 0;
        }
        int period = splines.periods[curve[i]];
        int knots = sharedKnots(i, j, 0);
        if (period > 0) {
            knots += sharedKnots(i, j, period) + sharedKnots(i, j, -period);
        }
        return knots / (float) (to[i] - from[i]);
    }

    private int sharedKnots(int i, int j, int shift) {
        return Math.max(0, Math.min(to[i], to[j] + shift) - Math.max(from[i], from[j] + shift));
    }

    private int describeAll(Spans spans, boolean bothWays) {
        Describer describer = new Describer(splines);
        int kept = 0;
        int current = 0;
        for (int span = 0; span < spans.count(); span++) {
            while (spans.from(span) >= splines.starts[current + 1]) {
                current++;
            }
            describer.frame(spans.from(span), spans.to(span));
            if (describer.height < LEAST_HEIGHT * describer.width) {
                continue;
            }
            int ways = bothWays && describer.bulge < CLEAR_BULGE ? 2 : 1;
            for (int way = 0; way < ways; way++, kept++) {
                if (way == 1) {
                    describer.reverse();
                }
                x[kept] = describer.x;
                y[kept] = describer.y;
                size[kept] = describer.size;
                angle[kept] = describer.angle();
                strength[kept] = spans.strength(span);
                curve[kept] = current;
                from[kept] = spans.from(span);
                to[kept] = spans.to(span);
                describer.describe(descriptors, kept * Descriptor.LENGTH);
            }
        }
        return kept;
    }
}
