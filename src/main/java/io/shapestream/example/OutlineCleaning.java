package io.shapestream.example;

import io.shapestream.geometry.Polyline;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Removes from annotation polygons the stretches that are no contour of the object. */
public final class OutlineCleaning {
    /** The two sides of a slit lie at most this many pixels apart. */
    private static final double SLIT_WIDTH = 1.6;

    /** Sides that meet within this many points form a sharp tip. Between those of a slit lies a whole hole. */
    private static final int SHORTEST_LOOP = 10;

    /** Tools put the border at the last pixel's index or at its far side, so a run this near it lies on it. */
    private static final double BORDER_WIDTH = 1.01;

    private static final int SHORTEST_BORDER_RUN = 6;

    /** An outline that lies more than this share on the border is that of an object cropped tight, and stays. */
    private static final double MOST_ON_BORDER = 0.6;

    /** Loose ends this many pixels apart are joined again. */
    private static final double JOIN = 4;

    private static final int MOST_POINTS = 50_000;

    private OutlineCleaning() {}

    /**
     * Drops the slits that join holes to the rim, closing both again, and the runs along which the image's border cuts
     * the object. An outline with neither is returned as it is; the others come with about a pixel between points.
     */
    public static List<Polyline> clean(List<Polyline> outlines, int imageWidth, int imageHeight) {
        List<Polyline> cleaned = new ArrayList<>();
        for (Polyline outline : outlines) {
            Polyline dense = Curves.evenly(outline, Math.max(1, outline.length() / MOST_POINTS));
            boolean[] kept = new boolean[dense.size()];
            Arrays.fill(kept, true);
            List<int[]> dropped = new ArrayList<>(slits(dense));
            dropped.addAll(borderRuns(dense, imageWidth, imageHeight));
            dropped.forEach(run -> Arrays.stream(run).forEach(i -> kept[i] = false));
            if (dropped.isEmpty()) {
                cleaned.add(outline);
            } else {
                cleaned.addAll(rejoined(Curves.runs(dense, kept).stream()
                        .filter(run -> run.length > 2)
                        .map(run -> Curves.pick(dense, run))
                        .toList()));
            }
        }
        return cleaned;
    }

    private static List<int[]> slits(Polyline curve) {
        int count = Curves.distinct(curve);
        Map<Long, List<Integer>> cells = new HashMap<>();
        for (int i = 0; i < count; i++) {
            cells.computeIfAbsent(cell(curve, i, 0, 0), key -> new ArrayList<>())
                    .add(i);
        }
        boolean[] doubled = new boolean[curve.size()];
        boolean[] nearTip = new boolean[curve.size()];
        for (int i = 0; i < count; i++) {
            for (int neighbour = 0; neighbour < 9; neighbour++) {
                for (int j : cells.getOrDefault(cell(curve, i, neighbour % 3 - 1, neighbour / 3 - 1), List.of())) {
                    if (runsBack(curve, i, j)) {
                        doubled[i] = true;
                        nearTip[i] |= Math.min(Math.abs(i - j), count - Math.abs(i - j)) < SHORTEST_LOOP;
                    }
                }
            }
        }
        return Curves.runs(curve, doubled).stream()
                .filter(run -> run.length > 1 && Arrays.stream(run).noneMatch(i -> nearTip[i]))
                .toList();
    }

    private static long cell(Polyline curve, int i, int right, int down) {
        long column = (long) Math.floor(curve.x(i) / SLIT_WIDTH) + right;
        long row = (long) Math.floor(curve.y(i) / SLIT_WIDTH) + down;
        return row * 1_000_003 + column;
    }

    private static boolean runsBack(Polyline curve, int i, int j) {
        double[] a = Curves.tangent(curve, i, 1);
        double[] b = Curves.tangent(curve, j, 1);
        return a[0] * b[0] + a[1] * b[1] < -0.8 && distance(curve, i, curve, j) <= SLIT_WIDTH;
    }

    private static List<int[]> borderRuns(Polyline curve, int width, int height) {
        boolean[] onBorder = new boolean[curve.size()];
        for (int i = 0; i < onBorder.length; i++) {
            onBorder[i] = Math.min(curve.x(i), width - curve.x(i)) <= BORDER_WIDTH
                    || Math.min(curve.y(i), height - curve.y(i)) <= BORDER_WIDTH;
        }
        List<int[]> runs = Curves.runs(curve, onBorder).stream()
                .filter(run -> run.length >= SHORTEST_BORDER_RUN)
                .toList();
        return runs.stream().mapToInt(run -> run.length).sum() > MOST_ON_BORDER * curve.size() ? List.of() : runs;
    }

    /** Joins each piece's end to the nearest start, its own included, while one is near enough. */
    private static List<Polyline> rejoined(List<Polyline> pieces) {
        List<Polyline> waiting = new ArrayList<>(pieces);
        List<Polyline> joined = new ArrayList<>();
        while (!waiting.isEmpty()) {
            Polyline piece = waiting.get(0);
            int next = 0;
            for (int k = 1; k < waiting.size(); k++) {
                next = gap(piece, waiting.get(k)) < gap(piece, waiting.get(next)) ? k : next;
            }
            if (gap(piece, waiting.get(next)) > JOIN) {
                prependOrAdd(waiting.remove(0), joined);
            } else if (next == 0) {
                joined.add(concatenated(waiting.remove(0), Polyline.of(piece.x(0), piece.y(0))));
            } else {
                waiting.set(0, concatenated(piece, waiting.remove(next)));
            }
        }
        return joined;
    }

    private static void prependOrAdd(Polyline piece, List<Polyline> joined) {
        for (int k = 0; k < joined.size(); k++) {
            if (!joined.get(k).closed() && gap(piece, joined.get(k)) <= JOIN) {
                joined.set(k, concatenated(piece, joined.get(k)));
                return;
            }
        }
        joined.add(piece);
    }

    private static double gap(Polyline from, Polyline to) {
        return distance(from, from.size() - 1, to, 0);
    }

    private static double distance(Polyline a, int i, Polyline b, int j) {
        return Math.hypot(a.x(i) - b.x(j), a.y(i) - b.y(j));
    }

    private static Polyline concatenated(Polyline first, Polyline second) {
        float[] xy = Arrays.copyOf(first.toArray(), 2 * (first.size() + second.size()));
        System.arraycopy(second.toArray(), 0, xy, 2 * first.size(), 2 * second.size());
        return Polyline.of(xy);
    }
}
