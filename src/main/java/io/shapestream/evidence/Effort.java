package io.shapestream.evidence;

/**
 * How much of a network is kept, and how far inference with it searches a frame of 640 by 480.
 *
 * @param seeds hypotheses grown
 * @param regions hypotheses kept
 * @param leastScore the log-likelihood ratio that a match needs to be considered
 */
public record Effort(int exemplars, int probes, int seeds, int regions, float leastScore) {
    private static final int MOST = 10_000;

    public Effort {
        if (Math.min(seeds, regions) < 1 || Math.max(seeds, regions) > MOST) {
            throw new IllegalArgumentException("seeds and regions must be from 1 to " + MOST);
        }
    }
}
