package io.shapestream.example;

import io.shapestream.geometry.Polyline;
import io.shapestream.image.Picture;

/**
 * Tells contours of the background from those of the object. The background carries on outside the marked region, so
 * both sides of a table's edge or a shadow can be reached from there with little change of colour, while the object
 * cannot. The change on the way is the minimum barrier distance (Strand and others, 2013), found by raster sweeps.
 */
final class Backdrop {
    private static final int SWEEPS = 4;

    /** A contour's sides are read this many pixels from it. */
    private static final double SIDE = 2.5;

    /** A barrier of this many grey levels shelters fully, since a dark object may stand in a shadow nearly as dark. */
    private static final float FULL_BARRIER = 45;

    private final Raster[] channels;
    private final Raster barrier;

    /** The {@code outside} pixels are known to be background. */
    Backdrop(Picture picture, Bitmap outside) {
        channels = new Raster[picture.channels()];
        barrier = new Raster(picture.width(), picture.height(), i -> 0);
        for (int c = 0; c < channels.length; c++) {
            int channel = c;
            channels[c] = barrier.with(i -> Tones.sample(picture, i, channel)).blurred();
            float[] distance = barrierDistance(channels[c], outside);
            for (int i = 0; i < distance.length; i++) {
                barrier.values[i] += distance[i];
            }
        }
    }

    /**
     * For each point, how far its more sheltered side is cut off from the outside, against the contrast across it: near
     * 0 in the background, and 1 on and within the object's outline.
     */
    float[] shelter(Polyline curve) {
        float[] shelter = new float[curve.size()];
        for (int i = 0; i < shelter.length; i++) {
            double[] tangent = Curves.tangent(curve, i, 2);
            int left = barrier.cell(curve.x(i) + SIDE * tangent[1], curve.y(i) - SIDE * tangent[0]);
            int right = barrier.cell(curve.x(i) - SIDE * tangent[1], curve.y(i) + SIDE * tangent[0]);
            int middle = barrier.cell(curve.x(i), curve.y(i));
            float across = 1;
            for (Raster channel : channels) {
                float[] v = channel.values;
                across += Math.max(v[middle], Math.max(v[left], v[right]))
                        - Math.min(v[middle], Math.min(v[left], v[right]));
            }
            shelter[i] =
                    Math.min(1, Math.max(barrier.values[left], barrier.values[right]) / Math.min(FULL_BARRIER, across));
        }
        return shelter;
    }

    /** For each pixel, the least range of values on any path from the outside. */
    private static float[] barrierDistance(Raster channel, Bitmap outside) {
        float[] values = channel.values;
        float[] highest = values.clone();
        float[] lowest = values.clone();
        float[] distance = channel.with(i -> outside.set[i] ? 0 : 255).values;
        for (int sweep = 0; sweep < SWEEPS; sweep++) {
            int direction = sweep % 2 == 0 ? 1 : -1;
            int[] steps = {direction, direction * channel.width};
            for (int k = channel.width; k < values.length; k++) {
                int i = direction > 0 ? k : values.length - 1 - k;
                for (int step : steps) {
                    float high = Math.max(highest[i - step], values[i]);
                    float low = Math.min(lowest[i - step], values[i]);
                    if (distance[i - step] < 255 && high - low < distance[i]) {
                        distance[i] = high - low;
                        highest[i] = high;
                        lowest[i] = low;
                    }
                }
            }
        }
        return distance;
    }
}
