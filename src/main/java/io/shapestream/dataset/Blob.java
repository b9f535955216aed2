package io.shapestream.dataset;

import io.shapestream.geometry.Polyline;
import java.util.List;

/**
 * A connected patch of one value in a mask.
 *
 * @param area in pixels, holes included
 * @param curves the rim, then the holes; all closed
 */
record Blob(int value, long area, List<Polyline> curves) {
    Polyline rim() {
        return curves.get(0);
    }
}
