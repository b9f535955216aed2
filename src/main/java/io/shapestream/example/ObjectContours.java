package io.shapestream.example;

import io.shapestream.contour.Contours;
import io.shapestream.geometry.Polyline;
import io.shapestream.image.Picture;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;

/** Picks the object's contours from those in a roughly marked region. Lengths are shares of the region's size. */
final class ObjectContours {
    /** How far outside the region the outline may stray, and from how far out everything is background. */
    private static final double SLACK = 0.02;

    private static final double OUTSIDE = 0.07;

    /** Stretches weaker than this share of the region's strong contours are shading or texture. */
    private static final double WEAK = 0.3;

    private static final double FAINTEST = 0.08;

    /** A stretch with less shelter than this lies in the background; see {@link Backdrop#shelter}. */
    private static final float EXPOSED = 0.6f;

    /** If less than this share of the contours is sheltered, the region cuts the object and shelter means nothing. */
    private static final double LEAST_SHELTERED = 0.3;

    /** A contour that follows the rim of a mask within this distance is the outline, sheltered or not. */
    private static final double RIM = 0.07;

    private static final double SHORTEST = 0.08;

    /** Pieces with this share of the weightiest one's mass make up the object's body. */
    private static final double MAJOR = 0.2;

    private static final int HULL_DIRECTIONS = 24;

    /** A stretch of one chain, with its mean strength. */
    record Piece(Polyline curve, double strength) {
        double mass() {
            return curve.length() * strength;
        }
    }

    private final Contours contours;
    private final Raster distanceOutside;
    private final Raster depthInMask;
    private final Backdrop backdrop;
    private final double size;
    private final double slack;
    private final double weakest;

    private ObjectContours(Contours contours, Picture picture, Bitmap region, boolean isMask, double size) {
        this.contours = contours;
        this.size = size;
        distanceOutside = region.distances();
        Raster depth = region.with(i -> isMask && !region.set[i]).distances();
        depthInMask = depth.with(i -> depth.values[i] - distanceOutside.values[i]);
        slack = Math.max(2.5, SLACK * size);
        double outside = Math.max(2 * slack, OUTSIDE * size);
        backdrop = new Backdrop(picture, region.with(i -> distanceOutside.values[i] > outside));
        weakest = Math.max(FAINTEST, WEAK * strongLevel());
    }

    /** The object's contours, weightiest first. */
    static List<Piece> select(Contours contours, Picture picture, Bitmap region, boolean isMask, double size) {
        ObjectContours selection = new ObjectContours(contours, picture, region, isMask, size);
        List<Piece> all = selection.pieces(false);
        List<Piece> sheltered = selection.pieces(true);
        return selection.withoutOutliers(mass(sheltered) >= LEAST_SHELTERED * mass(all) ? sheltered : all);
    }

    private static double mass(List<Piece> pieces) {
        return pieces.stream().mapToDouble(Piece::mass).sum();
    }

    /** The strength that the best contours in the region keep up for as long as the region is wide. */
    private double strongLevel() {
        float[] inside = new float[contours.pointCount() + 1];
        int count = 0;
        for (int i = 0; i < contours.pointCount(); i++) {
            if (distanceOutside.at(contours.x()[i], contours.y()[i]) <= slack) {
                inside[count++] = contours.strength()[i];
            }
        }
        Arrays.sort(inside, 0, count);
        return inside[Math.max(count / 2, count - (int) size - 1)];
    }

    private List<Piece> pieces(boolean shelteredOnly) {
        List<Piece> pieces = new ArrayList<>();
        for (int c = 0; c < contours.chainCount(); c++) {
            Polyline chain = contours.chain(c);
            float[] strength =
                    Arrays.copyOfRange(contours.strength(), contours.chainStarts()[c], contours.chainStarts()[c + 1]);
            for (int[] run : Curves.runs(chain, kept(chain, strength, shelteredOnly))) {
                double mean = Arrays.stream(run)
                        .mapToDouble(i -> strength[i])
                        .average()
                        .orElse(0);
                Piece piece = new Piece(Curves.pick(chain, run), mean);
                if (piece.curve.length() >= (piece.curve.closed() ? 8 : Math.max(6, SHORTEST * size))) {
                    pieces.add(piece);
                }
            }
        }
        pieces.sort(Comparator.comparingDouble(Piece::mass).reversed());
        return pieces;
    }

    private boolean[] kept(Polyline chain, float[] strength, boolean shelteredOnly) {
        float[] level = Curves.averaged(chain, strength, 4);
        float[] shelter = Curves.averaged(chain, backdrop.shelter(chain), 2);
        boolean[] inside = new boolean[chain.size()];
        boolean[] doubtful = new boolean[chain.size()];
        for (int i = 0; i < inside.length; i++) {
            inside[i] = distanceOutside.at(chain.x(i), chain.y(i)) <= slack;
            doubtful[i] = !inside[i]
                    || level[i] < weakest
                    || (shelteredOnly && shelter[i] < EXPOSED && !followsRim(chain, i));
        }
        boolean[] kept = new boolean[chain.size()];
        Arrays.fill(kept, true);
        for (int[] run : Curves.runs(chain, doubtful)) {
            // A short lapse within a good chain is kept, so that the outline stays in one piece.
            boolean atEnd = !chain.closed() && (run[0] == 0 || run[run.length - 1] == chain.size() - 1);
            boolean whole = run.length == chain.size();
            if (atEnd
                    || whole
                    || run.length > 2 * SHORTEST * size
                    || Arrays.stream(run).anyMatch(i -> !inside[i])) {
                Arrays.stream(run).forEach(i -> kept[i] = false);
            }
        }
        return kept;
    }

    private boolean followsRim(Polyline chain, int i) {
        int before = Curves.index(chain, i - 5);
        int after = Curves.index(chain, i + 5);
        float depthBefore = depthInMask.at(chain.x(before), chain.y(before));
        float depthAfter = depthInMask.at(chain.x(after), chain.y(after));
        double chord = Math.hypot(chain.x(after) - chain.x(before), chain.y(after) - chain.y(before));
        return Math.max(depthBefore, depthAfter) <= RIM * size && Math.abs(depthAfter - depthBefore) < 0.4 * chord;
    }

    /** Drops the minor pieces that lie mostly outside the convex hull of the major ones. */
    private List<Piece> withoutOutliers(List<Piece> pieces) {
        double[] support = new double[HULL_DIRECTIONS];
        Arrays.fill(support, Double.NEGATIVE_INFINITY);
        for (Piece piece : pieces) {
            for (int i = 0;
                    i < piece.curve.size()
                            && piece.mass() >= MAJOR * pieces.get(0).mass();
                    i++) {
                for (int d = 0; d < HULL_DIRECTIONS; d++) {
                    support[d] = Math.max(support[d], projection(piece.curve, i, d));
                }
            }
        }
        return pieces.stream().filter(piece -> belongs(piece.curve, support)).toList();
    }

    /** A piece belongs if it lies mostly within the hull, or starts and ends on it, as a handle does. */
    private boolean belongs(Polyline curve, double[] support) {
        int within = 0;
        for (int i = 0; i < curve.size(); i++) {
            within += isWithin(curve, i, support) ? 1 : 0;
        }
        return 2 * within >= curve.size()
                || (!curve.closed() && isWithin(curve, 0, support) && isWithin(curve, curve.size() - 1, support));
    }

    private boolean isWithin(Polyline curve, int i, double[] support) {
        for (int d = 0; d < HULL_DIRECTIONS; d++) {
            if (projection(curve, i, d) > support[d] + slack) {
                return false;
            }
        }
        return true;
    }

    private static double projection(Polyline curve, int i, int direction) {
        double angle = 2 * Math.PI * direction / HULL_DIRECTIONS;
        return curve.x(i) * Math.cos(angle) + curve.y(i) * Math.sin(angle);
    }
}
