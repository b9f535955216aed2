package io.shapestream.dataset;

import io.shapestream.geometry.Polyline;
import java.util.ArrayList;
import java.util.List;

/** One object as its file states it, before any check. Points are x0, y0, x1, y1 and so on, in pixels. */
final class Label {
    /** The file and the place in it, for notes. */
    final String where;

    final String className;
    final List<double[]> polygons = new ArrayList<>();
    final List<double[]> fragments = new ArrayList<>();

    /** The box is the bounds of these points. Where there are none, it is the bounds of the curves. */
    double[] corners = {};

    boolean ignored;

    Label(String where, String className) {
        this.where = where;
        this.className = className;
    }

    Label box(double... points) {
        corners = points;
        return this;
    }

    Label outline(List<Polyline> curves) {
        for (Polyline curve : curves) {
            float[] points = curve.toArray();
            double[] polygon = new double[points.length];
            for (int i = 0; i < points.length; i++) {
                polygon[i] = points[i];
            }
            polygons.add(polygon);
        }
        return this;
    }

    /** Takes the blobs as one object: their bounds, their rims and their holes. */
    Label blobs(List<Blob> blobs) {
        blobs.forEach(blob -> outline(blob.curves()));
        return this;
    }
}
