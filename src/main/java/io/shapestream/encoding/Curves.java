package io.shapestream.encoding;

import io.shapestream.contour.Contours;
import io.shapestream.geometry.Angles;
import io.shapestream.geometry.Polyline;
import java.util.ArrayList;
import java.util.List;

/** Makes contours out of curves that did not come straight from a picture: outlines, drawings, mirror images. */
public final class Curves {
    private final List<Polyline> lines = new ArrayList<>();
    private final List<Float> strengths = new ArrayList<>();

    /** The contours of the picture flipped left to right. */
    public static Contours mirrored(Contours contours) {
        float[] x = new float[contours.pointCount()];
        float[] direction = new float[x.length];
        for (int i = 0; i < x.length; i++) {
            x[i] = contours.width() - contours.x()[i];
            direction[i] = Math.max(0, Angles.PI - contours.direction()[i]);
        }
        return new Contours(
                contours.width(),
                contours.height(),
                x,
                contours.y(),
                contours.strength(),
                direction,
                contours.chainStarts());
    }

    /** Adds a curve, in pixels, of one boundary strength throughout. */
    public Curves add(Polyline line, double strength) {
        lines.add(line.spaced(1.1));
        strengths.add((float) strength);
        return this;
    }

    public Contours toContours(int width, int height) {
        int[] starts = new int[lines.size() + 1];
        for (int c = 0; c < lines.size(); c++) {
            starts[c + 1] = starts[c] + lines.get(c).size();
        }
        int count = starts[lines.size()];
        Contours contours = new Contours(
                width, height, new float[count], new float[count], new float[count], new float[count], starts);
        for (int c = 0; c < lines.size(); c++) {
            Polyline line = lines.get(c);
            for (int i = 0; i < line.size(); i++) {
                int before = Math.max(0, i - 2);
                int after = Math.min(line.size() - 1, i + 2);
                float angle = Angles.of(line.x(after) - line.x(before), line.y(after) - line.y(before));
                contours.x()[starts[c] + i] = line.x(i);
                contours.y()[starts[c] + i] = line.y(i);
                contours.strength()[starts[c] + i] = strengths.get(c);
                contours.direction()[starts[c] + i] = angle < 0 ? angle + Angles.PI : angle;
            }
        }
        return contours;
    }
}
