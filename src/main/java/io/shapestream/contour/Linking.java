package io.shapestream.contour;

import java.util.Arrays;

/**
 * Links thinned points into chains, strongest first. A chain takes the neighbour straight ahead while there is one.
 * Elsewhere it weighs every free point nearby, so it crosses junctions and gaps where a line carries on beyond them,
 * and turns a corner where none does.
 */
final class Linking {
    private static final int NONE = -1;
    private static final int LEVELS = 256;

    /** The widest gap that is bridged, in pixels along either axis. */
    private static final int REACH = 4;

    /** The heading runs from the point this many back, so that it does not follow the rounding of a corner. */
    private static final int HEADING_SPAN = 4;

    /** The cosine of the widest turn, about 32 degrees, that is taken without looking for a better way on. */
    private static final float GENTLE_TURN = 0.85f;

    /** The costs of a step, in pixels of gap: for each unit of one minus the cosine of the turn, and of fading. */
    private static final float TURN_COST = 3.2f;

    private static final float FADE_COST = 1.5f;
    private static final float DEAD_END_COST = 1.2f;
    private static final float MOST_COST = 6;

    private static final int HAIRPIN_REACH = 3;
    private static final float HAIRPIN_STRENGTH = 0.7f;

    private static final int SHORTEST_LOOP = 10;

    /** The eight neighbours, clockwise from the right. */
    private static final int[] STEP_X = {1, 1, 0, -1, -1, -1, 0, 1};

    private static final int[] STEP_Y = {0, 1, 1, 1, 0, -1, -1, -1};

    private final RidgePoints points;
    private final int[] levelStarts = new int[LEVELS + 2];
    private final int[] neighbour = new int[8];
    private int[] strongestFirst = new int[0];

    /** The chain being traced, as indices of points. */
    private int[] chain = new int[256];

    private int length;

    /** Holds -1 - p at the pixel of each point p that is still free, and nothing negative elsewhere. */
    private float[] plane = new float[0];

    private int width;
    private int height;

    Linking(RidgePoints points) {
        this.points = points;
    }

    /** Adds every chain to {@code chains}. The plane of strengths that was thinned is overwritten. */
    void link(float[] strengths, int planeWidth, int planeHeight, ChainList chains) {
        plane = strengths;
        width = planeWidth;
        height = planeHeight;
        for (int k = 0; k < neighbour.length; k++) {
            neighbour[k] = STEP_Y[k] * width + STEP_X[k];
        }
        sortByStrength();
        for (int p = 0; p < points.count; p++) {
            free(p);
        }
        for (int k = 0; k < points.count; k++) {
            int seed = strongestFirst[k];
            if (plane[points.pixel[seed]] < 0 && start(seed)) {
                if (!extend()) {
                    reverse();
                    extend();
                }
                chains.add(points, chain, length);
            }
        }
    }

    private void sortByStrength() {
        if (strongestFirst.length < points.count) {
            strongestFirst = new int[points.pixel.length];
        }
        Arrays.fill(levelStarts, 0);
        for (int p = 0; p < points.count; p++) {
            levelStarts[rank(p) + 1]++;
        }
        for (int level = 0; level <= LEVELS; level++) {
            levelStarts[level + 1] += levelStarts[level];
        }
        for (int p = 0; p < points.count; p++) {
            strongestFirst[levelStarts[rank(p)]++] = p;
        }
    }

    private int rank(int p) {
        return Math.max(0, LEVELS - (int) (points.strength[p] * LEVELS));
    }

    /** Begins a chain with the seed and its strongest neighbour. A lone point stays free, as a stepping stone. */
    private boolean start(int seed) {
        int best = strongestNeighbour(seed);
        if (best == NONE) {
            return false;
        }
        length = 0;
        append(seed);
        append(best);
        return true;
    }

    private int strongestNeighbour(int of) {
        int best = NONE;
        for (int offset : neighbour) {
            int p = freeAt(points.pixel[of] + offset);
            if (p >= 0 && (best == NONE || points.strength[p] > points.strength[best])) {
                best = p;
            }
        }
        return best;
    }

    /** Grows the chain from its last point as far as it goes, and tells whether it came round to its first. */
    private boolean extend() {
        int first = chain[0];
        boolean mayClose = false;
        while (true) {
            if (!mayClose && length >= SHORTEST_LOOP) {
                mayClose = true;
                free(first);
            }
            int last = chain[length - 1];
            int earlier = chain[Math.max(0, length - 1 - HEADING_SPAN)];
            float headingX = points.x[last] - points.x[earlier];
            float headingY = points.y[last] - points.y[earlier];
            int next = straightOn(last, headingX, headingY);
            if (next == NONE) {
                next = bestNearby(last, headingX, headingY);
            }
            if (next == NONE && length >= SHORTEST_LOOP) {
                next = roundHairpin(last);
            }
            if (next == NONE) {
                plane[points.pixel[first]] = 0;
                return false;
            }
            append(next);
            if (next == first) {
                return true;
            }
        }
    }

    /** The nearest of the three neighbours ahead, if it lies within a gentle turn. */
    private int straightOn(int last, float headingX, float headingY) {
        int ahead = octant(headingX, headingY);
        int at = points.pixel[last];
        int a = freeAt(at + neighbour[ahead]);
        int b = freeAt(at + neighbour[(ahead + 1) & 7]);
        int c = freeAt(at + neighbour[(ahead + 7) & 7]);
        int next = Math.max(a, Math.max(b, c));
        if (next < 0) {
            return NONE;
        }
        if (a + b + c != next + 2 * NONE) {
            next = nearer(last, a, nearer(last, b, c));
            // A neighbour that is passed over on a staircase would otherwise seed a second chain beside this one.
            dropIfBetween(a, last, next);
            dropIfBetween(b, last, next);
            dropIfBetween(c, last, next);
        }
        float dx = points.x[next] - points.x[last];
        float dy = points.y[next] - points.y[last];
        float along = dx * headingX + dy * headingY;
        float lengths = (dx * dx + dy * dy) * (headingX * headingX + headingY * headingY);
        return along * Math.abs(along) >= GENTLE_TURN * GENTLE_TURN * lengths ? next : NONE;
    }

    private int nearer(int from, int p, int q) {
        if (p < 0 || q < 0) {
            return Math.max(p, q);
        }
        return squaredDistance(from, p) <= squaredDistance(from, q) ? p : q;
    }

    private void dropIfBetween(int p, int last, int next) {
        if (p >= 0 && p != next && p != chain[0] && squaredDistance(p, next) < 0.25f * squaredDistance(p, last)) {
            plane[points.pixel[p]] = 0;
        }
    }

    /** The free point within reach that is cheapest to step to, if any is cheap enough. */
    private int bestNearby(int last, float headingX, float headingY) {
        float norm = 1 / (float) Math.sqrt(headingX * headingX + headingY * headingY + Float.MIN_NORMAL);
        float unitX = headingX * norm;
        float unitY = headingY * norm;
        // Nothing far behind is cheap enough, so the window lies ahead.
        int centreX = (int) (points.x[last] + 1.5f * unitX);
        int centreY = (int) (points.y[last] + 1.5f * unitY);
        int left = Math.max(1, centreX - REACH + 1);
        int right = Math.min(width - 2, centreX + REACH - 1);
        int bottom = Math.min(height - 2, centreY + REACH - 1);
        int best = NONE;
        float bestCost = MOST_COST;
        for (int y = Math.max(1, centreY - REACH + 1); y <= bottom; y++) {
            for (int at = y * width + left; at <= y * width + right; at++) {
                if (plane[at] < 0) {
                    int p = freeAt(at);
                    float cost = stepCost(last, p, unitX, unitY, bestCost);
                    if (cost < bestCost) {
                        bestCost = cost;
                        best = p;
                    }
                }
            }
        }
        return best;
    }

    /** At a sharp tip the way on lies behind: the nearest point close by that is about as strong and leads further. */
    private int roundHairpin(int last) {
        int lastX = (int) points.x[last];
        int lastY = (int) points.y[last];
        float least = HAIRPIN_STRENGTH * points.strength[last];
        int best = NONE;
        for (int y = Math.max(1, lastY - HAIRPIN_REACH); y <= Math.min(height - 2, lastY + HAIRPIN_REACH); y++) {
            for (int x = Math.max(1, lastX - HAIRPIN_REACH); x <= Math.min(width - 2, lastX + HAIRPIN_REACH); x++) {
                int p = freeAt(y * width + x);
                if (p >= 0 && points.strength[p] >= least && (p == chain[0] || strongestNeighbour(p) >= 0)) {
                    best = nearer(last, best, p);
                }
            }
        }
        return best;
    }

    /** The cost of stepping to p; any cost from {@code enough} up may be returned for a dearer step. */
    private float stepCost(int last, int p, float unitX, float unitY, float enough) {
        float dx = points.x[p] - points.x[last];
        float dy = points.y[p] - points.y[last];
        float distance = (float) Math.sqrt(dx * dx + dy * dy) + 1e-3f;
        float cost = distance + TURN_COST * (1 - (dx * unitX + dy * unitY) / distance);
        if (cost >= enough) {
            return cost;
        }
        float fade = 1 - points.strength[p] / points.strength[last];
        cost += fade > 0 ? FADE_COST * fade : 0;
        if (p == chain[0]) {
            return cost - 1;
        }
        return cost + onwardCost(p, octant(dx + unitX, dy + unitY), unitX, unitY);
    }

    /** How far the line beyond p turns from the heading. */
    private float onwardCost(int p, int ahead, float unitX, float unitY) {
        float best = -2;
        for (int turn = -2; turn <= 2; turn++) {
            int q = freeAt(points.pixel[p] + neighbour[(ahead + turn) & 7]);
            if (q >= 0) {
                float dx = points.x[q] - points.x[p];
                float dy = points.y[q] - points.y[p];
                float cosine = (dx * unitX + dy * unitY) / ((float) Math.sqrt(dx * dx + dy * dy) + 1e-3f);
                best = cosine > best ? cosine : best;
            }
        }
        return best < -1 ? DEAD_END_COST : DEAD_END_COST * (1 - best);
    }

    /** The neighbour that lies most nearly in this direction. */
    private static int octant(float dx, float dy) {
        float absX = Math.abs(dx);
        float absY = Math.abs(dy);
        int inQuadrant = (absY > 0.4142f * absX ? 1 : 0) + (absY > 2.4142f * absX ? 1 : 0);
        int inHalf = dx < 0 ? 4 - inQuadrant : inQuadrant;
        return (dy < 0 ? -inHalf : inHalf) & 7;
    }

    private float squaredDistance(int p, int q) {
        float dx = points.x[p] - points.x[q];
        float dy = points.y[p] - points.y[q];
        return dx * dx + dy * dy;
    }

    private int freeAt(int pixel) {
        float mark = plane[pixel];
        return mark < 0 ? (int) -mark - 1 : NONE;
    }

    private void free(int p) {
        plane[points.pixel[p]] = -1 - p;
    }

    private void append(int p) {
        if (length == chain.length) {
            chain = Arrays.copyOf(chain, 2 * length);
        }
        chain[length++] = p;
        plane[points.pixel[p]] = 0;
    }

    private void reverse() {
        for (int i = 0, j = length - 1; i < j; i++, j--) {
            int p = chain[i];
            chain[i] = chain[j];
            chain[j] = p;
        }
    }
}
