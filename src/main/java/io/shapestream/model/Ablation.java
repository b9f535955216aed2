package io.shapestream.model;

/** A part of the method to leave out, for measuring what it is worth. Training refits the rest without it. */
public enum Ablation {
    NONE("the whole method"),
    NO_CURVATURE("no curvature descriptor or first codebook layer"),
    NO_ASPECT("no aspect descriptor or second codebook layer"),
    NO_DISTANCE("no distance transform or third codebook layer"),
    INDEPENDENT_VOTES("no pair edges: parts vote independently"),
    NO_MAP_SUPPORT("no support from the contour map"),
    NO_POOLED_CODES("no fragment codes in the pyramid"),
    NO_VERIFICATION("no verification: regions ranked by evidence"),
    EVERY_WINDOW("verification on every window (a reference only)");

    private final String description;

    Ablation(String description) {
        this.description = description;
    }

    public String description() {
        return description;
    }
}
