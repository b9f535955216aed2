package io.shapestream.detection;

import io.shapestream.geometry.PoseRange;
import io.shapestream.image.Picture;
import io.shapestream.image.Resampling;
import java.util.ArrayList;
import java.util.List;

/**
 * A picture size at which part of a range of object sizes is searched. Fragments carry their own scale, so one serves a
 * wide range; but the contours of a very large object are mostly detail, and it is sought in a smaller picture.
 *
 * @param halvings how many times the picture is halved
 * @param range in the halved picture's pixels
 */
public record Octave(int halvings, PoseRange range) {
    /** The picture is halved for as long as the smallest object keeps this many pixels along its longer side. */
    private static final double ENOUGH = 80;

    /** Objects longer than this are left to the next picture, which is a quarter the size. */
    private static final double TOO_LARGE = 640;

    /** The pictures in which a range is searched, the largest first. None if no such object can fit the frame. */
    public static List<Octave> covering(PoseRange sizes, int width, int height) {
        // An object may stick out of the frame, or lie along its diagonal.
        double most = Math.min(sizes.maxSize(), 1.5 * Math.max(width, height));
        double least = sizes.minSize();
        int halvings = 0;
        while (least / (2 << halvings) >= ENOUGH && halvings < 16) {
            halvings++;
        }
        List<Octave> octaves = new ArrayList<>();
        for (; least <= most; halvings += 2) {
            double factor = 1 << halvings;
            boolean last = Math.min(most, Math.max(width, height)) <= TOO_LARGE * factor;
            double upper = last ? most : TOO_LARGE * factor;
            octaves.add(new Octave(halvings, new PoseRange(least / factor, upper / factor, sizes.rotation())));
            least = last ? Double.POSITIVE_INFINITY : 0.7 * upper;
        }
        return octaves;
    }

    /** Pixels of the whole picture for each pixel of this one. */
    public int factor() {
        return 1 << halvings;
    }

    public Picture shrink(Picture picture) {
        Picture smaller = picture;
        for (int i = 0; i < halvings; i++) {
            smaller = Resampling.halved(smaller);
        }
        return smaller;
    }
}
