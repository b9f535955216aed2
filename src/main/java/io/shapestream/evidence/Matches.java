package io.shapestream.evidence;

import io.shapestream.encoding.Encoding;
import io.shapestream.encoding.Fragments;
import io.shapestream.encoding.Signature;
import io.shapestream.geometry.Angles;
import io.shapestream.geometry.PoseRange;

/**
 * The exemplars that each fragment of a picture resembles, and the object's pose that each such match implies. One
 * thread's scratch, as parallel arrays.
 */
final class Matches {
    /** The squared descriptor distance that costs one unit of log-likelihood. */
    static final float SHAPE_SPREAD = 0.085f;

    private static final int MOST_EACH = 3;
    private static final float STRENGTH_WEIGHT = 0.7f;

    private static final float USUAL_LOG_STRENGTH = (float) Math.log(0.5);

    /** One fragment gives the pose only roughly, so it may fall this far outside the range searched, and on to the end of a sector. */
    private static final float ANGLE_SLACK = 0.25f;

    private static final float SIZE_SLACK = 1.3f;

    int count;
    int[] fragment = new int[0];
    int[] exemplar = new int[0];
    /** The log-likelihood ratio of the match, before its place is judged. */
    float[] score = new float[0];

    float[] x = new float[0];
    float[] y = new float[0];
    float[] logScale = new float[0];
    float[] angle = new float[0];
    /** The pose's scale times the cosine and the sine of its angle. */
    float[] cos = new float[0];

    float[] sin = new float[0];

    private int[] shortlist = new int[0];
    private float[] leastSize = new float[0];
    private float[] mostSize = new float[0];

    /** Exemplars from the training image {@code heldOut} take no part. */
    void find(Encoding picture, ShapeNetwork network, PoseRange range, int heldOut) {
        Fragments fragments = picture.fragments();
        Exemplars exemplars = network.exemplars();
        reserve(fragments.count * MOST_EACH);
        limitSizes(exemplars, range, heldOut);
        count = 0;
        float turn = Math.min(Angles.PI, (float) range.rotation() + ANGLE_SLACK);
        for (int f = 0; f < fragments.count; f++) {
            int listed = shortlist(fragments, f, exemplars, turn);
            int found =
                    keepBest(fragments, f, exemplars, listed, network.effort().leastScore());
            for (int i = count, end = count + found; i < end; i++) {
                place(picture, f, exemplars, exemplar[i], score[i]);
            }
        }
    }

    /** Lists the exemplars under the fragment's code that would give a pose in range, and returns their number. */
    private int shortlist(Fragments fragments, int f, Exemplars exemplars, float turn) {
        float heading = fragments.angle[f];
        int first = Exemplars.sector(heading - turn);
        int sectors = Math.min(Exemplars.SECTORS, Exemplars.sector(heading + turn) - first + 1);
        first &= Exemplars.SECTORS - 1;
        int[] starts = exemplars.binStarts();
        int bins = fragments.codes[f] * Exemplars.SECTORS;
        int wrapped = Math.max(0, first + sectors - Exemplars.SECTORS);
        int listed =
                list(exemplars, starts[bins + first], starts[bins + first + sectors - wrapped], fragments.size[f], 0);
        return wrapped == 0 ? listed : list(exemplars, starts[bins], starts[bins + wrapped], fragments.size[f], listed);
    }

    /** The sign bit of a product does the test, since a branch here would be mispredicted half the time. */
    private int list(Exemplars exemplars, int from, int to, float size, int already) {
        int listed = already;
        for (int at = from; at < to; at++) {
            int e = exemplars.byBin()[at];
            shortlist[listed] = e;
            listed += Float.floatToRawIntBits((size - leastSize[e]) * (size - mostSize[e])) >>> 31;
        }
        return listed;
    }

    /** Leaves the best few of the shortlist, best first, just past the end of the matches. */
    private int keepBest(Fragments fragments, int f, Exemplars exemplars, int listed, float leastScore) {
        float prior = STRENGTH_WEIGHT * (fragments.logStrength[f] - USUAL_LOG_STRENGTH);
        int found = 0;
        float bar = leastScore;
        for (int i = 0; i < listed; i++) {
            int e = shortlist[i];
            float distance = Signature.distance(fragments.signatures, f, exemplars.signatures(), e);
            float value = exemplars.weight()[e] + prior - distance * (1 / SHAPE_SPREAD);
            if (value > bar) {
                int slot = count + (found < MOST_EACH ? found++ : found - 1);
                for (; slot > count && score[slot - 1] < value; slot--) {
                    score[slot] = score[slot - 1];
                    exemplar[slot] = exemplar[slot - 1];
                }
                score[slot] = value;
                exemplar[slot] = e;
                bar = found == MOST_EACH ? score[count + found - 1] : bar;
            }
        }
        return found;
    }

    private void place(Encoding picture, int f, Exemplars exemplars, int e, float value) {
        Fragments fragments = picture.fragments();
        float scale = fragments.size[f] / exemplars.size()[e];
        float turn = Angles.wrap(fragments.angle[f] - exemplars.angle()[e]);
        float c = scale * Angles.cos(turn);
        float s = scale * Angles.sin(turn);
        float centreX = fragments.x[f] - c * exemplars.u()[e] + s * exemplars.v()[e];
        float centreY = fragments.y[f] - s * exemplars.u()[e] - c * exemplars.v()[e];
        if (centreX >= 0 && centreY >= 0 && centreX < picture.width() && centreY < picture.height()) {
            fragment[count] = f;
            exemplar[count] = e;
            score[count] = value;
            x[count] = centreX;
            y[count] = centreY;
            logScale[count] = (float) Math.log(scale);
            angle[count] = turn;
            cos[count] = c;
            sin[count++] = s;
        }
    }

    private void limitSizes(Exemplars exemplars, PoseRange range, int heldOut) {
        if (shortlist.length <= exemplars.byBin().length) {
            shortlist = new int[exemplars.byBin().length + 1];
        }
        if (leastSize.length < exemplars.count()) {
            leastSize = new float[exemplars.count()];
            mostSize = new float[exemplars.count()];
        }
        float least = (float) range.minSize() / SIZE_SLACK;
        float most = (float) range.maxSize() * SIZE_SLACK;
        for (int e = 0; e < exemplars.count(); e++) {
            // The example's longer side in model units, by the first terms of the exponential.
            float half = Math.abs(exemplars.logAspect()[e]) / 2;
            float share = exemplars.size()[e] / (1 + half * (1 + half * (0.5f + half / 5)));
            leastSize[e] = share * least;
            mostSize[e] = exemplars.source()[e] == heldOut ? leastSize[e] : share * most;
        }
    }

    private void reserve(int most) {
        if (fragment.length < most) {
            fragment = new int[most];
            exemplar = new int[most];
            score = new float[most];
            x = new float[most];
            y = new float[most];
            logScale = new float[most];
            angle = new float[most];
            cos = new float[most];
            sin = new float[most];
        }
    }
}
