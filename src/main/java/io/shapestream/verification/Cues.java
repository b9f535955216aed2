package io.shapestream.verification;

/**
 * What is known of a verified region, or how much each such thing counts in a {@link Calibration}.
 *
 * @param pyramid the SVM's score
 * @param fragments the square root of what the gathered fragments added up to
 * @param looseFit how well the best outline follows the contours when it may bend
 * @param tightFit how well when it may hardly bend
 * @param smallness how far, in log size, the box is below the size at which contours show a shape clearly
 * @param oddAspect the squared standard deviations between the box's aspect and the usual one
 */
public record Cues(
        double pyramid, double fragments, double looseFit, double tightFit, double smallness, double oddAspect) {
    static final int COUNT = 6;

    public float[] toArray() {
        return new float[] {
            (float) pyramid, (float) fragments, (float) looseFit, (float) tightFit, (float) smallness, (float) oddAspect
        };
    }
}
