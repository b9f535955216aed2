package io.shapestream.example;

import io.shapestream.contour.EdgeLocator;
import io.shapestream.geometry.Polyline;
import io.shapestream.image.Picture;
import java.util.Arrays;

/** Moves a curve onto a picture's edges with the locator that later fits poses, so that its biases cancel. */
final class Snapping {
    /** A point's shift is compared with those of this many neighbours either side. */
    private static final int NEIGHBOURS = 4;

    /** A shift that differs from its neighbours' median by more pixels than this went to another edge. */
    private static final float STRAY = 0.5f;

    private Snapping() {}

    /** Snaps a curve whose points are a pixel apart and lie within {@code reach} pixels of their edge. */
    static Polyline snapped(Polyline rough, Picture picture, double reach) {
        Polyline curve = Curves.smoothed(rough, reach);
        EdgeLocator locator = new EdgeLocator();
        float[] shifts = new float[curve.size()];
        for (int i = 0; i < shifts.length; i++) {
            double[] tangent = Curves.tangent(curve, i, 2);
            locator.search(picture, curve.x(i), curve.y(i), tangent[1], -tangent[0], reach + 2);
            shifts[i] = likeliestShift(locator, reach);
        }
        float[] xy = curve.toArray();
        for (int i = 0; i < shifts.length; i++) {
            double[] tangent = Curves.tangent(curve, i, 2);
            float usual = medianAround(curve, shifts, i);
            float shift = Math.abs(shifts[i] - usual) <= STRAY ? shifts[i] : usual;
            xy[2 * i] += (float) (shift * tangent[1]);
            xy[2 * i + 1] -= (float) (shift * tangent[0]);
        }
        return Curves.evenly(Curves.smoothed(Polyline.of(xy), 1.2 * reach), 1);
    }

    /** The offset of the crossing that is nearest and strongest, or NaN. */
    private static float likeliestShift(EdgeLocator locator, double reach) {
        float shift = Float.NaN;
        double best = 0;
        for (int c = 0; c < locator.count(); c++) {
            double merit = locator.contrast(c) * (1 - Math.abs(locator.offset(c)) / (reach + 0.5));
            if (merit > best) {
                best = merit;
                shift = locator.offset(c);
            }
        }
        return shift;
    }

    /** Zero where too few of the neighbours found an edge. */
    private static float medianAround(Polyline curve, float[] shifts, int i) {
        float[] found = new float[2 * NEIGHBOURS + 1];
        int count = 0;
        for (int k = -NEIGHBOURS; k <= NEIGHBOURS; k++) {
            float shift = shifts[Curves.index(curve, i + k)];
            if (!Float.isNaN(shift)) {
                found[count++] = shift;
            }
        }
        Arrays.sort(found, 0, count);
        return count < NEIGHBOURS ? 0 : found[count / 2];
    }
}
