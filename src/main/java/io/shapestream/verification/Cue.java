package io.shapestream.verification;

/** What is known of a verified region. {@link Calibration} weighs these into one confidence. */
public enum Cue {
    /** The SVM's score. */
    PYRAMID,
    /** The square root of what the gathered fragments added up to. */
    FRAGMENTS,
    /** How well the best outline follows the contours when it may bend. */
    LOOSE_FIT,
    /** How well it follows them when it may hardly bend. */
    TIGHT_FIT,
    /** How far, in log size, the box is below the size at which contours show a shape clearly. */
    SMALLNESS,
    /** The squared standard deviations between the box's aspect and the usual one. */
    ODD_ASPECT;

    public static final int COUNT = values().length;
}
