package io.shapestream.dataset;

import io.shapestream.geometry.Polyline;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A rectangle of an image in which 0 is the ground and any other value marks objects. It traces their outlines. */
final class Mask {
    /** Smaller patches and holes are slips of the brush. */
    static final int LEAST_AREA = 9;

    private static final int MOST_EDGES = 1_000_000;

    /** Down, right, up, left: the region stays on the walker's left as seen on screen. */
    private static final int[] STEP_X = {0, 1, 0, -1};

    private static final int[] STEP_Y = {1, 0, -1, 0};

    /** The pixel ahead and to the left of a corner, for each heading. */
    private static final int[] LEFT_X = {0, 0, -1, -1};

    private static final int[] LEFT_Y = {0, -1, -1, 0};

    private final int left;
    private final int top;
    private final int width;
    private final int height;
    private final byte[] values;

    /** Takes ownership of the values, row after row; {@code left} and {@code top} place them in the image. */
    Mask(int left, int top, int width, int height, byte[] values) {
        this.left = left;
        this.top = top;
        this.width = width;
        this.height = height;
        this.values = values;
    }

    /**
     * The patches, in reading order; pixels that touch at a corner belong together. Curves pass through the middles of
     * the pixels' outer edges, so their bounds are exactly those of the pixels.
     */
    List<Blob> blobs(String where) throws DatasetException {
        List<Blob> blobs = new ArrayList<>();
        Map<Integer, Blob> ownerOfLeftEdge = new HashMap<>();
        Blob[] latest = new Blob[256];
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < width; x++) {
                int value = values[y * width + x] & 0xff;
                if (value == 0 || at(x - 1, y) == value) {
                    continue;
                }
                if (!ownerOfLeftEdge.containsKey(y * width + x)) {
                    Loop loop = trace(x, y, value);
                    // A hole is first met on its top row, where the last run of this value is the patch round it.
                    Blob owner = loop.area > 0 ? new Blob(value, loop.area, new ArrayList<>()) : latest[value];
                    if (loop.area > 0) {
                        blobs.add(owner);
                    }
                    if (loop.area > 0 || -loop.area >= LEAST_AREA) {
                        owner.curves().add(loop.curve());
                    }
                    loop.leftEdges.forEach(edge -> ownerOfLeftEdge.put(edge, owner));
                }
                if (ownerOfLeftEdge.size() > MOST_EDGES) {
                    throw new DatasetException(where + ": this is too speckled to be a mask of objects");
                }
                latest[value] = ownerOfLeftEdge.get(y * width + x);
            }
        }
        return blobs;
    }

    /** Walks the pixels' edges from the top-left corner of this pixel until it is back. */
    private Loop trace(int startX, int startY, int value) {
        Loop loop = new Loop();
        int x = startX;
        int y = startY;
        int heading = 0;
        do {
            if (heading == 0) {
                loop.leftEdges.add(y * width + x);
            }
            loop.add(left + x + STEP_X[heading] / 2f, top + y + STEP_Y[heading] / 2f);
            loop.area -= (long) x * STEP_Y[heading];
            x += STEP_X[heading];
            y += STEP_Y[heading];
            int right = (heading + 3) % 4;
            if (at(x + LEFT_X[right], y + LEFT_Y[right]) == value) {
                heading = right;
            } else if (at(x + LEFT_X[heading], y + LEFT_Y[heading]) != value) {
                heading = (heading + 1) % 4;
            }
        } while (x != startX || y != startY || heading != 0);
        return loop;
    }

    private int at(int x, int y) {
        return x < 0 || y < 0 || x >= width || y >= height ? 0 : values[y * width + x] & 0xff;
    }

    /** A curve being traced. Its area is positive for a rim and negative for a hole. */
    private static final class Loop {
        private final List<Integer> leftEdges = new ArrayList<>();
        private float[] xy = new float[16];
        private int length;
        private long area;

        /** A straight run keeps only its ends. */
        void add(float x, float y) {
            if (length >= 4
                    && (xy[length - 2] - xy[length - 4]) * (y - xy[length - 1])
                            == (xy[length - 1] - xy[length - 3]) * (x - xy[length - 2])) {
                length -= 2;
            }
            if (length == xy.length) {
                xy = Arrays.copyOf(xy, 2 * length);
            }
            xy[length++] = x;
            xy[length++] = y;
        }

        Polyline curve() {
            add(xy[0], xy[1]);
            return Polyline.of(Arrays.copyOf(xy, length));
        }
    }
}
