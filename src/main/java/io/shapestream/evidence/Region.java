package io.shapestream.evidence;

import io.shapestream.geometry.OrientedBox;
import java.util.List;

/**
 * A region of interest.
 *
 * @param gathered the supporting fragments, in the order that they were taken
 * @param fragmentSupport the sum of their gains
 * @param mapSupport what the contour map adds or takes away
 */
public record Region(OrientedBox box, List<Evidence> gathered, double fragmentSupport, double mapSupport) {
    /** The log-likelihood ratio of object to clutter. */
    public double evidence() {
        return fragmentSupport + mapSupport;
    }
}
