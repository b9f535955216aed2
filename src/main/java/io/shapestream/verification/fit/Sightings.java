package io.shapestream.verification.fit;

import io.shapestream.contour.EdgeLocator;
import io.shapestream.geometry.Pose;
import io.shapestream.image.Picture;
import io.shapestream.verification.fit.Probes.Probe;
import java.util.Arrays;

/** The edges that a picture shows near each probe of a posed model. Scratch for one thread. */
final class Sightings {
    private static final int CAPACITY = Probes.MOST * EdgeLocator.MOST_CROSSINGS;

    /** Edges fainter than this share of the part's usual contrast are taken for noise. */
    private static final float NOISE_SHARE = 0.2f;

    /** The picture is line art where more than this share of the probes that see anything see a line. */
    private static final double LINE_ART_SHARE = 0.6;

    /** Outside line art, the middle of a gap between two parts must not outweigh the part's own edge. */
    private static final float LINE_CENTRE_TRUST = 0.5f;

    /** The probes that lie in the picture. Probe k saw the crossings from first[k] up to first[k + 1]. */
    final Probe[] probes = new Probe[Probes.MOST];

    final int[] first = new int[Probes.MOST + 1];
    int count;

    final float[] x = new float[CAPACITY];
    final float[] y = new float[CAPACITY];

    /** How much each crossing counts, 0..1. */
    final float[] trust = new float[CAPACITY];

    private final boolean[] centre = new boolean[CAPACITY];

    /** Whether a crossing is the side of a line that the model has a single curve for. */
    private final boolean[] loneFlank = new boolean[CAPACITY];

    private int blurred;
    private final int[] contrasts = new int[256];
    final EdgeLocator locator = new EdgeLocator();

    /** Looks at every {@code stride}th probe. */
    void gather(Picture picture, Probe[] model, int stride, Pose pose, double reach) {
        double cos = Math.cos(pose.angle());
        double sin = Math.sin(pose.angle());
        Arrays.fill(contrasts, 0);
        count = 0;
        blurred = 0;
        for (int k = 0; k < model.length; k += stride) {
            Probe probe = model[k];
            if (locator.search(
                    picture,
                    pose.x() + pose.scale() * (cos * probe.u() - sin * probe.v()),
                    pose.y() + pose.scale() * (sin * probe.u() + cos * probe.v()),
                    cos * probe.normalU() - sin * probe.normalV(),
                    sin * probe.normalU() + cos * probe.normalV(),
                    reach)) {
                record(probe, probe.clearance() * pose.scale() > EdgeLocator.WIDEST_LINE);
            }
        }
    }

    /** Whether the model's curves show as strokes, so that their centres count and not their sides. */
    boolean showLineArt() {
        int seeing = 0;
        int seeingLines = 0;
        for (int k = 0; k < count; k++) {
            boolean line = false;
            for (int c = first[k]; c < first[k + 1]; c++) {
                line |= loneFlank[c];
            }
            seeing += first[k + 1] > first[k] ? 1 : 0;
            seeingLines += line ? 1 : 0;
        }
        return seeingLines > LINE_ART_SHARE * seeing;
    }

    /** Whether most probes saw a blurred edge. */
    boolean showBlur() {
        return 2 * blurred > count;
    }

    /** Turns the contrasts that {@link #gather} left in {@link #trust} into weights. */
    void weigh(boolean lineArt) {
        float usual = usualContrast();
        for (int c = 0; c < first[count]; c++) {
            float share = trust[c] / usual;
            if (share < NOISE_SHARE || (lineArt && loneFlank[c])) {
                trust[c] = 0;
            } else {
                trust[c] = (share < 1 ? share : 1) * (centre[c] && !lineArt ? LINE_CENTRE_TRUST : 1);
            }
        }
    }

    private void record(Probe probe, boolean alone) {
        int at = first[count];
        float strongest = 0;
        for (int c = 0; c < locator.count(); c++, at++) {
            x[at] = locator.x(c);
            y[at] = locator.y(c);
            trust[at] = locator.contrast(c);
            centre[at] = locator.isLineCentre(c);
            loneFlank[at] = alone && locator.isFlank(c);
            strongest = Math.max(strongest, trust[at]);
        }
        contrasts[Math.min(contrasts.length - 1, (int) strongest)]++;
        blurred += locator.sawBlur() ? 1 : 0;
        probes[count++] = probe;
        first[count] = at;
    }

    /** The median of the strongest contrast at each probe that saw any. */
    private float usualContrast() {
        int remaining = (count - contrasts[0]) / 2;
        int level = 1;
        while (level < contrasts.length - 1 && remaining >= contrasts[level]) {
            remaining -= contrasts[level++];
        }
        return level;
    }
}
