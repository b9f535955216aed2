package io.shapestream.encoding;

import io.shapestream.contour.Contours;
import io.shapestream.geometry.Polyline;

/**
 * The fragments of one picture, as parallel read-only arrays of which the first {@link #count} entries are in use. Each
 * has a pose of its own (centre, size and angle), which is what lets one match propose an object at any angle and size.
 */
public final class Fragments {
    /** Pixels of frame for each fragment kept; it bounds the cost of dense texture. */
    private static final int PIXELS_EACH = 250;

    private static final int ALWAYS_ALLOWED = 1000;

    /** Descriptors are long, so they are coded this many at a time and not kept. */
    static final int BATCH = 32;

    /** An arc lower than this share of its width is straight, and says nothing about shape. */
    private static final float LEAST_HEIGHT = 0.05f;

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

    public final float[] logStrength;
    /** The nearest codebook leaf. */
    public final int[] codes;
    /** {@link Signature#LENGTH} numbers each. */
    public final float[] signatures;

    private final Splines splines;
    private final int[] curve;
    private final int[] from;
    private final int[] to;

    /** Takes a batch of descriptor vectors, the first of them that of fragment {@code first}. */
    interface Coder {
        void code(float[] descriptors, int count, Fragments into, int first);
    }

    /** With {@code bothWays}, an S-like arc gives two fragments, one from each end, as a drawn curve's must. */
    public Fragments(Contours contours, Codebook codebook, boolean bothWays) {
        this(contours, bothWays, codebook.coder());
    }

    Fragments(Contours contours, boolean bothWays, Coder coder) {
        splines = new Splines(contours);
        long pixels = (long) contours.width() * contours.height();
        Spans spans = new Spans(splines, (int) Math.max(ALWAYS_ALLOWED, pixels / PIXELS_EACH));
        int most = spans.count() * (bothWays ? 2 : 1);
        x = new float[most];
        y = new float[most];
        size = new float[most];
        angle = new float[most];
        strength = new float[most];
        logStrength = new float[most];
        codes = new int[most];
        signatures = new float[most * Signature.LENGTH];
        curve = new int[most];
        from = new int[most];
        to = new int[most];
        count = describeAll(spans, bothWays, coder);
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

    private int describeAll(Spans spans, boolean bothWays, Coder coder) {
        float[] batch = new float[BATCH * Descriptor.LENGTH];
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
                logStrength[kept] = (float) Math.log(strength[kept] + 0.005);
                curve[kept] = current;
                from[kept] = spans.from(span);
                to[kept] = spans.to(span);
                describer.describe(batch, kept % BATCH * Descriptor.LENGTH);
                if (kept % BATCH == BATCH - 1) {
                    coder.code(batch, BATCH, this, kept + 1 - BATCH);
                }
            }
        }
        coder.code(batch, kept % BATCH, this, kept - kept % BATCH);
        return kept;
    }
}
