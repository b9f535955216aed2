package io.shapestream.example;

import io.shapestream.geometry.Polyline;
import java.util.List;

/**
 * The turns under which a shape looks the same.
 *
 * @param order how many there are in a full circle: 1 for no symmetry, 2 for a rectangle or an ellipse, 4 for a square,
 *     n for a gear of n teeth, and 0 for a circle or a ring, which looks the same at every angle
 * @param centreX the point that they turn about, in the curves' units
 */
public record Symmetry(int order, double centreX, double centreY) {
    private static final int HIGHEST_ORDER = 120;

    /** Shapes are compared on a grid on which they have this radius. */
    private static final int RADIUS = 200;

    /** How far a turned point may lie from the shape, and how much of the curves may lie further, in grid cells. */
    private static final double TOLERANCE = 0.02 * RADIUS;

    private static final double MOST_UNMATCHED = 0.06 * RADIUS;

    /** Turns, in radians, that no gear's teeth all divide. */
    private static final double[] ODD_TURNS = {0.137, 0.311, 0.5, 0.733, 1, 1.618, 2.2, 2.9};

    /** The {@link #order()} of these curves' symmetry. */
    public static int order(List<Polyline> curves) {
        return of(curves).order;
    }

    /** Finds the symmetry of curves in any units. A keyway or a single hole off the centre breaks it. */
    public static Symmetry of(List<Polyline> curves) {
        double[] centre = Curves.centroid(curves);
        double radius = 0;
        for (Polyline curve : curves) {
            for (int i = 0; i < curve.size(); i++) {
                radius = Math.max(radius, Math.hypot(curve.x(i) - centre[0], curve.y(i) - centre[1]));
            }
        }
        if (radius == 0 || curves.stream().allMatch(curve -> curve.length() == 0)) {
            return new Symmetry(1, centre[0], centre[1]);
        }
        return new Symmetry(new Figure(curves, centre, RADIUS / radius).order(), centre[0], centre[1]);
    }

    /** The curves about their centre, as points a cell apart and as a map of the distance to them. */
    private static final class Figure {
        private static final int MIDDLE = RADIUS + 2;

        private final List<Polyline> curves;
        private final Raster distance;

        Figure(List<Polyline> original, double[] centre, double zoom) {
            curves = original.stream()
                    .map(curve -> {
                        float[] xy = curve.toArray();
                        for (int i = 0; i < xy.length; i++) {
                            xy[i] = (float) ((xy[i] - centre[i % 2]) * zoom);
                        }
                        return Curves.evenly(Polyline.of(xy), 1);
                    })
                    .toList();
            Bitmap drawn = new Bitmap(2 * MIDDLE, 2 * MIDDLE, i -> false);
            for (Polyline curve : curves) {
                for (int i = 0; i < curve.size(); i++) {
                    drawn.set[((int) (MIDDLE + curve.y(i))) * drawn.width + (int) (MIDDLE + curve.x(i))] = true;
                }
            }
            distance = drawn.distances();
        }

        int order() {
            boolean round = true;
            for (double turn : ODD_TURNS) {
                round &= survives(turn);
            }
            if (round) {
                return 0;
            }
            int order = HIGHEST_ORDER;
            while (order > 1 && !survivesEvery(order)) {
                order--;
            }
            return order;
        }

        /** A small turn hardly moves anything, so each of its multiples is tried. */
        private boolean survivesEvery(int order) {
            for (int k = order / 2; k >= 1; k--) {
                if (!survives(2 * Math.PI * k / order)) {
                    return false;
                }
            }
            return true;
        }

        private boolean survives(double turn) {
            double cos = Math.cos(turn);
            double sin = Math.sin(turn);
            int unmatched = 0;
            for (Polyline curve : curves) {
                for (int i = 0; i < curve.size() && unmatched <= MOST_UNMATCHED; i++) {
                    double x = MIDDLE + cos * curve.x(i) - sin * curve.y(i);
                    double y = MIDDLE + sin * curve.x(i) + cos * curve.y(i);
                    unmatched += distance.at(x, y) > TOLERANCE ? 1 : 0;
                }
            }
            return unmatched <= MOST_UNMATCHED;
        }
    }
}
