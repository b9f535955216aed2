package io.shapestream.geometry;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** An immutable run of points. A closed curve repeats its first point at the end. */
public final class Polyline {
    private final float[] xy;

    private Polyline(float[] xy) {
        if (xy.length < 2 || xy.length % 2 != 0) {
            throw new IllegalArgumentException("a polyline needs x, y pairs, but has " + xy.length + " numbers");
        }
        this.xy = xy;
    }

    /** From x0, y0, x1, y1 and so on; the array is copied. */
    public static Polyline of(float... xy) {
        return new Polyline(xy.clone());
    }

    /** The smallest box around all the points of at least one line. */
    public static Box bounds(List<Polyline> lines) {
        double left = Double.POSITIVE_INFINITY;
        double top = Double.POSITIVE_INFINITY;
        double right = Double.NEGATIVE_INFINITY;
        double bottom = Double.NEGATIVE_INFINITY;
        for (Polyline line : lines) {
            for (int i = 0; i < line.size(); i++) {
                left = Math.min(left, line.x(i));
                right = Math.max(right, line.x(i));
                top = Math.min(top, line.y(i));
                bottom = Math.max(bottom, line.y(i));
            }
        }
        return Box.ofCorners(left, top, right, bottom);
    }

    public int size() {
        return xy.length / 2;
    }

    public float x(int i) {
        return xy[2 * i];
    }

    public float y(int i) {
        return xy[2 * i + 1];
    }

    public boolean closed() {
        return size() > 2 && x(0) == x(size() - 1) && y(0) == y(size() - 1);
    }

    public double length() {
        double length = 0;
        for (int i = 1; i < size(); i++) {
            length += step(i);
        }
        return length;
    }

    /** The same curve as {@code count} evenly spaced points, at least two, with both ends kept. */
    public Polyline resampled(int count) {
        float[] out = new float[2 * count];
        double spacing = length() / (count - 1);
        int next = Math.min(1, size() - 1);
        double passed = 0;
        for (int k = 0; k < count - 1; k++) {
            while (next < size() - 1 && passed + step(next) < k * spacing) {
                passed += step(next++);
            }
            int last = Math.max(0, next - 1);
            double t = next == 0 || step(next) == 0 ? 0 : (k * spacing - passed) / step(next);
            out[2 * k] = (float) (x(last) + t * (x(next) - x(last)));
            out[2 * k + 1] = (float) (y(last) + t * (y(next) - y(last)));
        }
        out[2 * count - 2] = x(size() - 1);
        out[2 * count - 1] = y(size() - 1);
        return new Polyline(out);
    }

    /** The same curve with its points about {@code spacing} apart. */
    public Polyline spaced(double spacing) {
        return resampled(Math.max(2, (int) Math.round(length() / spacing) + 1));
    }

    /** With every x and every y multiplied. */
    public Polyline stretched(double xFactor, double yFactor) {
        float[] out = new float[xy.length];
        for (int i = 0; i < out.length; i += 2) {
            out[i] = (float) (xy[i] * xFactor);
            out[i + 1] = (float) (xy[i + 1] * yFactor);
        }
        return new Polyline(out);
    }

    /** The points from {@code from} up to, but not including, {@code to}. */
    public Polyline slice(int from, int to) {
        return new Polyline(Arrays.copyOfRange(xy, 2 * from, 2 * to));
    }

    /** A test of a place. */
    public interface Area {
        boolean contains(float x, float y);
    }

    /** The runs of two or more points that lie in the area. */
    public List<Polyline> keeping(Area area) {
        List<Polyline> runs = new ArrayList<>();
        int start = 0;
        for (int i = 0; i <= size(); i++) {
            if (i == size() || !area.contains(x(i), y(i))) {
                if (i - start >= 2) {
                    runs.add(i - start == size() ? this : slice(start, i));
                }
                start = i + 1;
            }
        }
        return runs;
    }

    /** A copy of the coordinates, in the order that {@link #of} takes. */
    public float[] toArray() {
        return xy.clone();
    }

    private double step(int i) {
        double dx = x(i) - x(i - 1);
        double dy = y(i) - y(i - 1);
        return Math.sqrt(dx * dx + dy * dy);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Polyline line && Arrays.equals(xy, line.xy);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(xy);
    }

    @Override
    public String toString() {
        return Arrays.toString(xy);
    }
}
