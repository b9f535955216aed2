package io.shapestream.evidence;

import io.shapestream.geometry.Polyline;

/**
 * A node of the network. Its variable is how far the part's fragment strays, in position, size and angle, from where
 * the object's pose puts it. Given its parent's, that is Gaussian about the parent's stray times the correlation.
 *
 * @param curve its most telling exemplar, in model units
 * @param presence the share of examples that show it
 * @param parent index of the parent, or -1 for a root
 * @param variance of the stray: model units along each axis, log size and radians, squared
 * @param correlation with the parent's stray, 0..1
 */
public record Part(Polyline curve, float presence, int parent, Stray variance, Stray correlation) {

    /** One number for each way that a part can stray. */
    public record Stray(float position, float size, float angle) {
        public static final Stray NONE = new Stray(0, 0, 0);
    }

    public Part {
        if (!(variance.position > 0 && variance.size > 0 && variance.angle > 0)) {
            throw new IllegalArgumentException("a part's variance must be positive");
        }
    }

    Part withoutParent() {
        return new Part(curve, presence, -1, variance, Stray.NONE);
    }
}
