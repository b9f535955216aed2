package io.shapestream.contour;

/** Where boundary strength comes from. A model records the source that it was trained on. */
public enum ContourSource {
    /** The learned boundary network. */
    NETWORK,
    /** Multi-scale colour gradients. */
    GRADIENT,
    /** The picture is already a contour map: brighter is stronger. */
    SUPPLIED
}
