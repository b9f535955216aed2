package io.shapestream.encoding;

/**
 * The three descriptors of a fragment, and where they lie in its one vector of {@link #LENGTH} numbers. Each is scaled
 * so that the plain squared distance between two vectors weighs them fairly; a good match is below about 0.15.
 */
enum Descriptor {
    /** 64 curvature samples, held as their centred running sum: a corner that slips along the curve changes it little. */
    CURVATURE(0, 64),
    /** Width and height in the fragment's own frame. */
    ASPECT(94, 96),
    /** The distance to the fragment from each site of a 6 by 5 lattice in its own frame. */
    DISTANCE(64, 94);

    static final int LENGTH = 96;

    final int from;
    final int to;

    Descriptor(int from, int to) {
        this.from = from;
        this.to = to;
    }
}
