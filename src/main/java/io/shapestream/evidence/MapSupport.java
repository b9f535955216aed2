package io.shapestream.evidence;

import io.shapestream.encoding.OrientedStrength;
import io.shapestream.geometry.Angles;
import io.shapestream.geometry.OrientedBox;
import java.util.List;

/** Reads the contour map where a box's probes fall. */
final class MapSupport {
    /** The step of the grid that is read, as a share of the box's size. */
    private static final float BLUR = 0.06f;

    /** A part that has a fragment has been counted once already, so its probes count for less. */
    private static final float ALREADY_GATHERED = 0.7f;

    /** What a contour across the probe counts against it. */
    private static final float ACROSS = 0.7f;

    private static final int MASK = OrientedStrength.CHANNELS - 1;

    private final OrientedStrength.Grid grid;
    private final float centreX;
    private final float centreY;
    private final float acrossX;
    private final float acrossY;
    private final float downX;
    private final float downY;
    private final float turn;

    MapSupport(OrientedStrength map, OrientedBox box) {
        grid = map.grid(BLUR * box.size());
        turn = Angles.wrap((float) box.angle());
        centreX = (float) box.x();
        centreY = (float) box.y();
        acrossX = (float) box.width() * Angles.cos(turn);
        acrossY = (float) box.width() * Angles.sin(turn);
        downX = (float) -box.height() * Angles.sin(turn);
        downY = (float) box.height() * Angles.cos(turn);
    }

    float total(List<Probe> probes, long gatheredParts) {
        float sum = 0;
        for (int i = 0; i < probes.size(); i++) {
            Probe probe = probes.get(i);
            float share = (gatheredParts >>> probe.part() & 1) == 0 ? 1 : ALREADY_GATHERED;
            sum += share * probe.weight() * response(probe.u(), probe.v(), probe.direction());
        }
        return sum;
    }

    /** Strength along the direction less strength across it: little in texture, whatever its contrast. */
    float response(float u, float v, float direction) {
        int column = (int) (grid.column(centreX + u * acrossX + v * downX) + 0.5f);
        int row = (int) (grid.row(centreY + u * acrossY + v * downY) + 0.5f);
        int node = (row * grid.columns + column) * OrientedStrength.CHANNELS;
        int channel = (int) ((direction + turn + Angles.TURN) * (OrientedStrength.CHANNELS / Angles.PI) + 0.5f);
        float[] cells = grid.cells;
        float along = cells[node + (channel & MASK)]
                + 0.5f * (cells[node + ((channel + 1) & MASK)] + cells[node + ((channel - 1) & MASK)]);
        float across = cells[node + ((channel + 4) & MASK)]
                + 0.5f * (cells[node + ((channel + 3) & MASK)] + cells[node + ((channel + 5) & MASK)]);
        return (float) Math.sqrt(along) - ACROSS * (float) Math.sqrt(across);
    }
}
