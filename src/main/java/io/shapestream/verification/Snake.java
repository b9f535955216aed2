package io.shapestream.verification;

import io.shapestream.contour.Contours;
import io.shapestream.geometry.Angles;
import io.shapestream.geometry.OrientedBox;
import io.shapestream.geometry.Polyline;
import java.util.ArrayList;
import java.util.List;

/**
 * Lays an outline on a picture's contours. Each point may slide along its normal onto a contour, or find none; dynamic
 * programming picks the slides that follow well-aligned contours for the least bending.
 */
final class Snake {
    /** Contours considered along one normal; state 0 is finding none. */
    private static final int STATES = 6;

    /** The boundary strength that counts as half a contour. */
    private static final float HALF_STRENGTH = 0.08f;

    /** Pixels between looks along a normal. */
    private static final float STRIDE = 1.8f;

    /** Costs, in points of merit: of a slide that changes by its spacing, of a gap's end, and of changing chain. */
    private static final float BEND = 2;

    private static final float BREAK = 0.4f;
    private static final float JUMP = 0.25f;

    final int count;
    final float[] x;
    final float[] y;
    final float[] normalX;
    final float[] normalY;
    /** Pixels along the normal to the contour that the point took. */
    final float[] slide;
    /** How good that contour is, 0..1; 0 for none. */
    final float[] quality;

    private final Contours contours;
    private final EdgeIndex index;
    private final Outline outline;
    private final int[] found;
    private final int[] point;
    private final int[] back;
    private final float[] offset;
    private final float[] merit;
    private final float[] total;

    Snake(Contours contours, Outline outline) {
        this.contours = contours;
        this.outline = outline;
        index = EdgeIndex.of(contours);
        count = outline.points();
        x = new float[count];
        y = new float[count];
        normalX = new float[count];
        normalY = new float[count];
        slide = new float[count];
        quality = new float[count];
        found = new int[count];
        point = new int[count * STATES];
        back = new int[point.length];
        offset = new float[point.length];
        merit = new float[point.length];
        total = new float[point.length];
    }

    /**
     * Returns the mean merit of a point, at most 1.
     *
     * @param reach pixels that a point may slide; sliding that far forfeits its merit
     * @param turn radians that a contour may differ from the outline's direction
     */
    float lay(OrientedBox box, float reach, float turn) {
        place(box);
        float sum = 0;
        int start = 0;
        for (Polyline curve : outline.curves()) {
            int end = start + curve.size();
            for (int i = start; i < end; i++) {
                look(i, Math.max(start, i - 1), Math.min(end - 1, i + 1), reach, turn);
                choose(i, i == start);
            }
            sum += trace(start, end);
            start = end;
        }
        return sum / count;
    }

    /** The outline as last laid. A point that found nothing keeps the slide of those around it, fading with distance. */
    List<Polyline> curves() {
        List<Polyline> curves = new ArrayList<>();
        int start = 0;
        for (Polyline curve : outline.curves()) {
            float[] xy = new float[2 * curve.size()];
            for (int i = start; i < start + curve.size(); i++) {
                float moved = quality[i] > 0 ? slide[i] : borrowed(i, start, start + curve.size());
                xy[2 * (i - start)] = x[i] + moved * normalX[i];
                xy[2 * (i - start) + 1] = y[i] + moved * normalY[i];
            }
            if (curve.closed()) {
                System.arraycopy(xy, 0, xy, xy.length - 2, 2);
            }
            curves.add(Polyline.of(xy));
            start += curve.size();
        }
        return curves;
    }

    private float borrowed(int i, int start, int end) {
        float sum = 0;
        float weights = 0.2f;
        for (int j = Math.max(start, i - 4); j < Math.min(end, i + 5); j++) {
            float weight = quality[j] > 0 ? 1f / Math.abs(j - i) : 0;
            sum += weight * slide[j];
            weights += weight;
        }
        return sum / weights;
    }

    private void place(OrientedBox box) {
        float cos = (float) Math.cos(box.angle());
        float sin = (float) Math.sin(box.angle());
        int i = 0;
        for (Polyline curve : outline.curves()) {
            for (int k = 0; k < curve.size(); k++, i++) {
                float u = curve.x(k) * (float) box.width();
                float v = curve.y(k) * (float) box.height();
                x[i] = (float) box.x() + cos * u - sin * v;
                y[i] = (float) box.y() + sin * u + cos * v;
            }
        }
    }

    /** Walks out along the normal, both ways in turn, and lists the contours that cross it. */
    private void look(int i, int before, int after, float reach, float turn) {
        float tangentX = x[after] - x[before];
        float tangentY = y[after] - y[before];
        float length = (float) Math.sqrt(tangentX * tangentX + tangentY * tangentY) + 1e-6f;
        normalX[i] = -tangentY / length;
        normalY[i] = tangentX / length;
        float heading = Angles.of(tangentX, tangentY);
        int state = i * STATES + 1;
        int steps = 2 * (int) (reach / STRIDE) + 2;
        int ahead = -1;
        int behind = -1;
        for (int step = 0; step <= steps && state < (i + 1) * STATES; step++) {
            float along = ((step + 1) >> 1) * ((step & 1) == 0 ? STRIDE : -STRIDE);
            int p = index.at(x[i] + along * normalX[i], y[i] + along * normalY[i]);
            if (p < 0 || p == ahead || p == behind) {
                continue;
            }
            behind = ahead;
            ahead = p;
            float apart = Angles.wrap(2 * (contours.direction()[p] - heading)) / (2 * turn);
            float at = (contours.x()[p] - x[i]) * normalX[i] + (contours.y()[p] - y[i]) * normalY[i];
            if (apart * apart < 1 && Math.abs(at) < reach && !listed(at, i * STATES + 1, state)) {
                float strength = contours.strength()[p];
                float worth = (1 - apart * apart) * strength / (strength + HALF_STRENGTH);
                point[state] = p;
                offset[state] = at;
                merit[state++] = worth * (1 - at * at / (reach * reach));
            }
        }
        found[i] = state - i * STATES;
    }

    private boolean listed(float at, int from, int to) {
        for (int state = from; state < to; state++) {
            if (Math.abs(offset[state] - at) < 1.5f) {
                return true;
            }
        }
        return false;
    }

    private void choose(int i, boolean first) {
        float dx = first ? 0 : x[i] - x[i - 1];
        float dy = first ? 0 : y[i] - y[i - 1];
        float spacing = (float) Math.sqrt(dx * dx + dy * dy) + 1;
        for (int state = i * STATES; state < i * STATES + found[i]; state++) {
            float best = first ? 0 : -Float.MAX_VALUE;
            for (int k = 0; !first && k < found[i - 1]; k++) {
                int earlier = (i - 1) * STATES + k;
                float value = total[earlier] - cost(earlier, state, spacing);
                if (value > best) {
                    best = value;
                    back[state] = earlier;
                }
            }
            total[state] = best + merit[state];
        }
    }

    private float cost(int earlier, int state, float spacing) {
        boolean wasOn = earlier % STATES != 0;
        boolean isOn = state % STATES != 0;
        if (!wasOn || !isOn) {
            return wasOn == isOn ? 0 : BREAK;
        }
        float slope = (offset[state] - offset[earlier]) / spacing;
        // Points of one chain are numbered in order, about a pixel apart.
        return BEND * slope * slope + (Math.abs(point[state] - point[earlier]) > 2 * spacing + 4 ? JUMP : 0);
    }

    private float trace(int start, int end) {
        int state = (end - 1) * STATES;
        for (int other = state + 1; other < (end - 1) * STATES + found[end - 1]; other++) {
            state = total[other] > total[state] ? other : state;
        }
        float sum = total[state];
        for (int i = end - 1; i >= start; i--) {
            slide[i] = offset[state];
            quality[i] = merit[state];
            state = back[state];
        }
        return sum;
    }
}
