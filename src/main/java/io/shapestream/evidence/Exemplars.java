package io.shapestream.evidence;

import io.shapestream.encoding.Signature;
import io.shapestream.geometry.Angles;
import java.util.Arrays;

/**
 * The ways that a class's parts can look: training fragments that recur, as parallel read-only arrays. Positions and
 * sizes are in model units, where the example's box is centred on 0, 0 and has area 1.
 *
 * @param logAspect of the example's box
 * @param weight the log-likelihood ratio, object to clutter, of a perfect match in the right place
 * @param part the node of the network that the exemplar is a look of
 * @param source the training image, so that training can hold it out
 * @param binStarts the exemplars of {@link #bin bin} b are byBin[binStarts[b]] up to byBin[binStarts[b + 1]]; each is in
 *     one bin for every leaf of its soft code
 */
@SuppressWarnings("ArrayRecordComponent")
public record Exemplars(
        float[] signatures,
        float[] u,
        float[] v,
        float[] size,
        float[] angle,
        float[] logAspect,
        float[] weight,
        int[] part,
        int[] source,
        int[] binStarts,
        int[] byBin) {

    /** Exemplars are filed by angle too, so that an upright search looks at few of them. */
    public static final int SECTORS = 16;

    public Exemplars {
        int count = u.length;
        int[] lengths = {
            v.length, size.length, angle.length, logAspect.length, weight.length, part.length, source.length
        };
        if (signatures.length != count * Signature.LENGTH
                || Arrays.stream(lengths).anyMatch(length -> length != count)
                || Arrays.stream(byBin).anyMatch(exemplar -> exemplar < 0 || exemplar >= count)
                || Arrays.stream(binStarts).anyMatch(start -> start < 0 || start > byBin.length)) {
            throw new IllegalArgumentException("the exemplars' tables do not fit each other");
        }
    }

    static int bin(int code, float angle) {
        return code * SECTORS + (sector(angle) & (SECTORS - 1));
    }

    /** Counted from -pi, and running on past the circle's ends for an angle within a turn of them. */
    static int sector(float angle) {
        return (int) ((angle + 3 * Angles.PI) * (SECTORS / Angles.TURN)) - SECTORS;
    }

    public int count() {
        return u.length;
    }
}
