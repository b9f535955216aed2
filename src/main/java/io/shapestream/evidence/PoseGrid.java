package io.shapestream.evidence;

import io.shapestream.geometry.Angles;
import java.util.Arrays;

/**
 * The matches, binned by the pose that they imply. It tells which matches have company, and so are worth growing into a
 * hypothesis, and finds a match's neighbours without a scan of them all. One thread's scratch.
 */
final class PoseGrid {
    /** Log scale from one layer to the next. */
    private static final float LAYER = 0.45f;

    /** A cell's side, in model units. */
    private static final float CELL = 0.3f;

    /** How far a neighbour's implied pose may lie: in model units, in log scale and in radians. */
    private static final float REACH = 0.45f;

    private static final float SCALE_REACH = 0.45f;
    private static final float ANGLE_REACH = 0.6f;
    private static final int MOST_LAYERS = 32;

    private final Matches matches;
    private final int[] layerStart = new int[MOST_LAYERS + 1];
    private final int[] columns = new int[MOST_LAYERS];
    private final float[] perPixel = new float[MOST_LAYERS];
    private int layers;
    private float lowest;

    /** Three sums a cell: of votes, and of votes times the cosine and the sine of their angle. */
    private float[] votes = new float[0];

    /** The matches of cell c are order[cellStart[c]] up to order[cellStart[c + 1]]. */
    private int[] cellStart = new int[0];

    private int[] order = new int[0];
    private int[] home = new int[0];
    private float[] promise = new float[0];
    private int[] neighbours = new int[0];

    PoseGrid(Matches matches) {
        this.matches = matches;
    }

    /** Bins the matches, and returns for each how much it and those that agree with it score. */
    float[] fill(int width, int height) {
        int cells = layOut(width, height);
        for (int m = 0; m < matches.count; m++) {
            visit(m, true);
            cellStart[home[m] + 2]++;
        }
        for (int cell = 2; cell < cells + 2; cell++) {
            cellStart[cell] += cellStart[cell - 1];
        }
        for (int m = 0; m < matches.count; m++) {
            order[cellStart[home[m] + 1]++] = m;
            promise[m] = visit(m, false) * matches.score[m];
        }
        return promise;
    }

    /** Valid until the next call of {@link #findNeighbours}. */
    int[] neighbours() {
        return neighbours;
    }

    /** Lists the matches whose pose is near that of the seed, and returns their number. */
    @SuppressWarnings("ShortCircuitBoolean") // One unpredictable branch costs more than all the tests.
    int findNeighbours(int seed) {
        float x = matches.x[seed];
        float y = matches.y[seed];
        float logScale = matches.logScale[seed];
        float reach = REACH * (float) Math.exp(logScale);
        int found = 0;
        int lastLayer = Math.min(layers - 1, (int) ((logScale + SCALE_REACH - lowest) / LAYER));
        for (int layer = Math.max(0, (int) ((logScale - SCALE_REACH - lowest) / LAYER)); layer <= lastLayer; layer++) {
            int rows = (layerStart[layer + 1] - layerStart[layer]) / columns[layer];
            int left = Math.max(0, (int) ((x - reach) * perPixel[layer]));
            int right = Math.min(columns[layer] - 1, (int) ((x + reach) * perPixel[layer]));
            int bottom = Math.min(rows - 1, (int) ((y + reach) * perPixel[layer]));
            for (int row = Math.max(0, (int) ((y - reach) * perPixel[layer])); row <= bottom; row++) {
                int first = layerStart[layer] + row * columns[layer];
                for (int at = cellStart[first + left], end = cellStart[first + right + 1]; at < end; at++) {
                    int m = order[at];
                    float dx = matches.x[m] - x;
                    float dy = matches.y[m] - y;
                    float apart = Math.abs(matches.angle[m] - matches.angle[seed]);
                    neighbours[found] = m;
                    found += dx * dx + dy * dy < reach * reach
                                    & Math.abs(matches.logScale[m] - logScale) < SCALE_REACH
                                    & (apart < ANGLE_REACH | apart > Angles.TURN - ANGLE_REACH)
                            ? 1
                            : 0;
                }
            }
        }
        return found;
    }

    /** Shares a match among the eight cells around its pose: casts its vote there, or reads the votes that agree. */
    private float visit(int m, boolean cast) {
        float depth = Math.min(layers - 1.01f, (matches.logScale[m] - lowest) / LAYER);
        float cos = Angles.cos(matches.angle[m]);
        float sin = Angles.sin(matches.angle[m]);
        float sum = 0;
        for (int side = 1; side >= 0; side--) {
            int layer = (int) depth + side;
            float column = matches.x[m] * perPixel[layer];
            float row = matches.y[m] * perPixel[layer];
            int cell = layerStart[layer] + ((int) row) * columns[layer] + (int) column;
            home[m] = cell;
            float layerShare = 1 - Math.abs(depth - layer);
            float right = column - (int) column;
            float below = row - (int) row;
            for (int corner = 0; corner < 4; corner++) {
                int at = 3 * (cell + (corner & 1) + (corner >> 1) * columns[layer]);
                float share = layerShare * ((corner & 1) == 0 ? 1 - right : right) * (corner < 2 ? 1 - below : below);
                if (cast) {
                    votes[at] += share * matches.score[m];
                    votes[at + 1] += share * matches.score[m] * cos;
                    votes[at + 2] += share * matches.score[m] * sin;
                } else {
                    sum += share * (votes[at] + 3 * (votes[at + 1] * cos + votes[at + 2] * sin));
                }
            }
        }
        return sum;
    }

    private int layOut(int width, int height) {
        lowest = Float.MAX_VALUE;
        float highest = 0;
        for (int m = 0; m < matches.count; m++) {
            lowest = matches.logScale[m] < lowest ? matches.logScale[m] : lowest;
            highest = matches.logScale[m] > highest ? matches.logScale[m] : highest;
        }
        // Anchored, so that one stray match does not move every cell.
        lowest = LAYER * (float) Math.floor(lowest / LAYER);
        layers = Math.max(2, Math.min(MOST_LAYERS, (int) ((highest - lowest) / LAYER) + 2));
        for (int layer = 0; layer < layers; layer++) {
            perPixel[layer] = 1 / Math.max(8, CELL * (float) Math.exp(lowest + layer * LAYER));
            columns[layer] = (int) (width * perPixel[layer]) + 2;
            layerStart[layer + 1] = layerStart[layer] + columns[layer] * ((int) (height * perPixel[layer]) + 2);
        }
        int cells = layerStart[layers];
        if (cellStart.length < cells + 2) {
            cellStart = new int[cells + 2];
            votes = new float[3 * cells];
        }
        if (order.length <= matches.count) {
            order = new int[2 * matches.count + 1];
            home = new int[order.length];
            promise = new float[order.length];
            neighbours = new int[order.length];
        }
        Arrays.fill(cellStart, 0, cells + 2, 0);
        Arrays.fill(votes, 0, 3 * cells, 0);
        return cells;
    }
}
