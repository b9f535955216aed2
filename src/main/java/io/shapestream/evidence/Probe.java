package io.shapestream.evidence;

/**
 * A place where the contour map is asked about a part, for when a broken chain leaves the part without a fragment.
 *
 * @param u box coordinates
 * @param direction of the expected contour, in radians
 */
public record Probe(float u, float v, float direction, float weight, int part) {}
