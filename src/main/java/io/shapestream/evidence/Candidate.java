package io.shapestream.evidence;

import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * A training fragment that may become an exemplar.
 *
 * @param recurrence its mean likeness to the best match on each other example
 * @param weight the log-likelihood ratio of a perfect match
 */
@SuppressWarnings("ArrayRecordComponent")
record Candidate(Sighting sighting, int[] softCode, float recurrence, float weight) {
    /** About the evidence that it is expected to bring to a new example. */
    double worth() {
        return recurrence * weight;
    }

    IntStream bins() {
        return Arrays.stream(softCode).map(code -> Exemplars.bin(code, sighting.angle()));
    }
}
