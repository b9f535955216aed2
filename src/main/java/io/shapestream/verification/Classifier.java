package io.shapestream.verification;

import io.shapestream.geometry.OrientedBox;

/**
 * What scores a box: a pyramid and the SVM on it.
 *
 * @param usualCodeScore what the fragment codes add for a usual example. Refinement, which pools only contours, assumes it
 * @param aspectSpread the standard deviation of the box's log aspect; 0 for a rigid part
 */
public record Classifier(SpatialPyramid pyramid, Svm svm, float usualCodeScore, float aspectSpread) {
    public Classifier {
        if (svm.weights().length != pyramid.length()) {
            throw new IllegalArgumentException("the SVM does not fit its pyramid");
        }
    }

    public boolean rigid() {
        return aspectSpread == 0;
    }

    /** The square of how many standard deviations the box's aspect is from the usual one. */
    double oddness(OrientedBox box) {
        double deviations = rigid() ? 0 : (box.logAspect() - pyramid.logAspect()) / aspectSpread;
        return deviations * deviations;
    }
}
