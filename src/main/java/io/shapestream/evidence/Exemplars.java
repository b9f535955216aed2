package io.shapestream.evidence;

import io.shapestream.encoding.Signature;
import java.util.Arrays;

/**
 * The ways that a class's parts can look: training fragments that recur, as parallel read-only arrays. Positions and
 * sizes are in model units, where the example's box is centred on 0, 0 and has area 1.
 *
 * @param logAspect of the example's box
 * @param weight the log-likelihood ratio, object to clutter, of a perfect match in the right place
 * @param part the node of the network that the exemplar is a look of
 * @param source the training image, so that training can hold it out
 * @param codeStarts the exemplars whose soft code holds leaf c are byCode[codeStarts[c]] up to byCode[codeStarts[c + 1]]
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
        int[] codeStarts,
        int[] byCode) {

    public Exemplars {
        int count = u.length;
        int[] lengths = {v.length, size.length, angle.length, logAspect.length, weight.length, part.length, source.length
        };
        if (signatures.length != count * Signature.LENGTH
                || Arrays.stream(lengths).anyMatch(length -> length != count)
                || Arrays.stream(byCode).anyMatch(exemplar -> exemplar < 0 || exemplar >= count)
                || Arrays.stream(codeStarts).anyMatch(start -> start < 0 || start > byCode.length)) {
            throw new IllegalArgumentException("the exemplars' tables do not fit each other");
        }
    }

    public int count() {
        return u.length;
    }
}
