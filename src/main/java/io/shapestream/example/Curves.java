package io.shapestream.example;

import io.shapestream.geometry.Polyline;
import java.util.ArrayList;
import java.util.List;

/** Operations on densely sampled curves that treat a closed curve as having no ends. */
final class Curves {
    private Curves() {}

    /** The curve with points about {@code spacing} apart. */
    static Polyline evenly(Polyline curve, double spacing) {
        return curve.resampled(Math.max(curve.closed() ? 4 : 2, 1 + (int) Math.round(curve.length() / spacing)));
    }

    /** The number of different points: a closed curve's last does not count. */
    static int distinct(Polyline curve) {
        return curve.closed() ? curve.size() - 1 : curve.size();
    }

    /** Index i brought onto the curve: round it if it is closed, else to the nearer end. */
    static int index(Polyline curve, int i) {
        return curve.closed() ? Math.floorMod(i, curve.size() - 1) : Math.max(0, Math.min(curve.size() - 1, i));
    }

    /** The unit tangent at point i, from the chord {@code span} points either side; zero if that has no length. */
    static double[] tangent(Polyline curve, int i, int span) {
        int before = index(curve, i - span);
        int after = index(curve, i + span);
        double dx = curve.x(after) - curve.x(before);
        double dy = curve.y(after) - curve.y(before);
        double length = Math.sqrt(dx * dx + dy * dy) + 1e-9;
        return new double[] {dx / length, dy / length};
    }

    /** Smooths over about {@code sigma} points. What the first pass takes from bends, a second gives back. */
    static Polyline smoothed(Polyline curve, double sigma) {
        Polyline once = blurred(curve, sigma);
        float[] xy = once.toArray();
        float[] twice = blurred(once, sigma).toArray();
        for (int i = 0; i < xy.length; i++) {
            xy[i] += xy[i] - twice[i];
        }
        return Polyline.of(xy);
    }

    /** The mean of a value for each point over the {@code span} points either side. */
    static float[] averaged(Polyline curve, float[] values, int span) {
        float[] means = new float[curve.size()];
        for (int i = 0; i < means.length; i++) {
            for (int k = -span; k <= span; k++) {
                means[i] += values[index(curve, i + k)] / (2 * span + 1);
            }
        }
        return means;
    }

    /** The unbroken runs of marked points, as indices. A closed curve that is marked throughout stays closed. */
    static List<int[]> runs(Polyline curve, boolean[] marked) {
        int count = distinct(curve);
        int start = 0;
        while (curve.closed() && start < count && marked[start]) {
            start++;
        }
        List<int[]> runs = new ArrayList<>();
        if (start == count) {
            runs.add(indices(0, count + 1, count));
            return runs;
        }
        int length = 0;
        for (int i = start; i <= start + count; i++) {
            if (i < start + count && marked[i % count]) {
                length++;
            } else if (length > 0) {
                runs.add(indices(i - length, length, count));
                length = 0;
            }
        }
        return runs;
    }

    static Polyline pick(Polyline curve, int[] indices) {
        float[] xy = new float[2 * indices.length];
        for (int k = 0; k < indices.length; k++) {
            xy[2 * k] = curve.x(indices[k]);
            xy[2 * k + 1] = curve.y(indices[k]);
        }
        return Polyline.of(xy);
    }

    /** The centre of mass of the curves as wires, x then y. */
    static double[] centroid(List<Polyline> curves) {
        double x = 0;
        double y = 0;
        double total = Double.MIN_NORMAL;
        for (Polyline curve : curves) {
            for (int i = 1; i < curve.size(); i++) {
                double length = Math.hypot(curve.x(i) - curve.x(i - 1), curve.y(i) - curve.y(i - 1));
                x += length * (curve.x(i) + curve.x(i - 1)) / 2;
                y += length * (curve.y(i) + curve.y(i - 1)) / 2;
                total += length;
            }
        }
        return new double[] {x / total, y / total};
    }

    static double extent(Polyline curve) {
        return Polyline.bounds(List.of(curve)).longerSide();
    }

    private static int[] indices(int from, int length, int period) {
        int[] indices = new int[length];
        for (int k = 0; k < length; k++) {
            indices[k] = (from + k) % period;
        }
        return indices;
    }

    private static Polyline blurred(Polyline curve, double sigma) {
        int radius = Math.min((int) Math.ceil(2.5 * sigma), curve.size() / 4);
        double[] weights = new double[radius + 1];
        for (int k = 0; k <= radius; k++) {
            weights[k] = Math.exp(-k * (double) k / (2 * sigma * sigma));
        }
        float[] xy = new float[2 * curve.size()];
        for (int i = 0; i < curve.size(); i++) {
            // Near an open end the window narrows on both sides, so that the end stays where it is.
            int span = curve.closed() ? radius : Math.min(radius, Math.min(i, curve.size() - 1 - i));
            double x = 0;
            double y = 0;
            double total = 0;
            for (int k = -span; k <= span; k++) {
                int at = index(curve, i + k);
                x += weights[Math.abs(k)] * curve.x(at);
                y += weights[Math.abs(k)] * curve.y(at);
                total += weights[Math.abs(k)];
            }
            xy[2 * i] = (float) (x / total);
            xy[2 * i + 1] = (float) (y / total);
        }
        return Polyline.of(xy);
    }
}
