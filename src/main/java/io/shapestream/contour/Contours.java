package io.shapestream.contour;

import io.shapestream.geometry.Polyline;
import java.util.ArrayList;
import java.util.List;

/**
 * The thinned boundary points of one picture, in chain order, as parallel read-only arrays. Neighbours in a chain lie
 * about a pixel apart, or a few pixels where the chain bridges a gap.
 *
 * @param x sub-pixel position; the centre of the first pixel is 0.5
 * @param strength 0..1, about the chance that a person would mark the point as a boundary
 * @param direction of the tangent, in radians, 0 (along x) up to pi, clockwise on screen
 * @param chainStarts chain c holds the points from chainStarts[c] up to, but not including, chainStarts[c + 1]
 */
@SuppressWarnings("ArrayRecordComponent")
public record Contours(
        int width, int height, float[] x, float[] y, float[] strength, float[] direction, int[] chainStarts) {

    public int chainCount() {
        return chainStarts.length - 1;
    }

    public int pointCount() {
        return chainStarts[chainCount()];
    }

    public Polyline chain(int c) {
        int start = chainStarts[c];
        float[] xy = new float[2 * (chainStarts[c + 1] - start)];
        for (int i = 0; i < xy.length / 2; i++) {
            xy[2 * i] = x[start + i];
            xy[2 * i + 1] = y[start + i];
        }
        return Polyline.of(xy);
    }

    public List<Polyline> chains() {
        List<Polyline> chains = new ArrayList<>();
        for (int c = 0; c < chainCount(); c++) {
            chains.add(chain(c));
        }
        return chains;
    }
}
