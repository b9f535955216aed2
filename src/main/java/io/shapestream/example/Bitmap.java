package io.shapestream.example;

import io.shapestream.geometry.Box;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;

/** A set of the cells of a grid, row after row. */
final class Bitmap {
    final int width;
    final int height;
    final boolean[] set;

    /** Cells that hang together by sides or corners. */
    @SuppressWarnings("ArrayRecordComponent")
    record Blob(int[] cells, Box box) {
        double extent() {
            return box.longerSide();
        }

        boolean any(IntPredicate test) {
            return Arrays.stream(cells).anyMatch(test);
        }
    }

    Bitmap(int width, int height, IntPredicate test) {
        this.width = width;
        this.height = height;
        set = new boolean[width * height];
        for (int i = 0; i < set.length; i++) {
            set[i] = test.test(i);
        }
    }

    /** Another of the same size. */
    Bitmap with(IntPredicate test) {
        return new Bitmap(width, height, test);
    }

    Bitmap inverted() {
        return with(i -> !set[i]);
    }

    /** The cells of this set that lie in the outermost rows and columns. */
    Bitmap border() {
        return with(i -> set[i] && (i < width || i >= set.length - width || i % width == 0 || (i + 1) % width == 0));
    }

    /** The cells of these blobs only. */
    Bitmap only(List<Blob> blobs) {
        Bitmap kept = with(i -> false);
        for (Blob blob : blobs) {
            for (int cell : blob.cells) {
                kept.set[cell] = true;
            }
        }
        return kept;
    }

    int count() {
        int count = 0;
        for (boolean cell : set) {
            count += cell ? 1 : 0;
        }
        return count;
    }

    /** About the length of the boundary between the set and the rest, in cells. */
    double perimeter() {
        int sides = 0;
        for (int i = 0; i < set.length; i++) {
            sides += i % width > 0 && set[i] != set[i - 1] ? 1 : 0;
            sides += i >= width && set[i] != set[i - width] ? 1 : 0;
        }
        return sides * Math.PI / 4;
    }

    /** The box round at least one blob. */
    static Box bounds(List<Blob> blobs) {
        return Box.ofCorners(
                blobs.stream().mapToDouble(blob -> blob.box.x()).min().orElseThrow(),
                blobs.stream().mapToDouble(blob -> blob.box.y()).min().orElseThrow(),
                blobs.stream().mapToDouble(blob -> blob.box.right()).max().orElseThrow(),
                blobs.stream().mapToDouble(blob -> blob.box.bottom()).max().orElseThrow());
    }

    List<Blob> blobs() {
        boolean[] waiting = set.clone();
        int[] queue = new int[set.length];
        List<Blob> blobs = new ArrayList<>();
        for (int i = 0; i < set.length; i++) {
            if (waiting[i]) {
                blobs.add(flood(i, waiting, queue));
            }
        }
        return blobs;
    }

    /** Each cell's distance from the nearest of the set, nearly exact; very large if the set is empty. */
    Raster distances() {
        // Each cell takes over the nearest member that a neighbour knows of (Danielsson, 1980).
        int far = 4 * (width + height);
        int[] dx = new int[set.length];
        int[] dy = new int[set.length];
        for (int i = 0; i < set.length; i++) {
            dx[i] = set[i] ? 0 : far;
        }
        for (int down = 1; down >= -1; down -= 2) {
            for (int y = down > 0 ? 0 : height - 1; y >= 0 && y < height; y += down) {
                for (int x = 0; x < width && y - down >= 0 && y - down < height; x++) {
                    adopt(dx, dy, y * width + x, 0, -down);
                }
                for (int x = 1; x < width; x++) {
                    adopt(dx, dy, y * width + x, -1, 0);
                }
                for (int x = width - 2; x >= 0; x--) {
                    adopt(dx, dy, y * width + x, 1, 0);
                }
            }
        }
        return new Raster(width, height, i -> Math.sqrt((double) dx[i] * dx[i] + (double) dy[i] * dy[i]));
    }

    private void adopt(int[] dx, int[] dy, int cell, int stepX, int stepY) {
        int x = dx[cell + stepY * width + stepX] + stepX;
        int y = dy[cell + stepY * width + stepX] + stepY;
        if ((long) x * x + (long) y * y < (long) dx[cell] * dx[cell] + (long) dy[cell] * dy[cell]) {
            dx[cell] = x;
            dy[cell] = y;
        }
    }

    private Blob flood(int seed, boolean[] waiting, int[] queue) {
        int left = width;
        int right = 0;
        int bottom = 0;
        int count = 0;
        queue[count++] = seed;
        waiting[seed] = false;
        for (int next = 0; next < count; next++) {
            int x = queue[next] % width;
            int y = queue[next] / width;
            left = Math.min(left, x);
            right = Math.max(right, x);
            bottom = Math.max(bottom, y);
            for (int j = Math.max(0, y - 1); j <= Math.min(height - 1, y + 1); j++) {
                for (int i = Math.max(0, x - 1); i <= Math.min(width - 1, x + 1); i++) {
                    if (waiting[j * width + i]) {
                        waiting[j * width + i] = false;
                        queue[count++] = j * width + i;
                    }
                }
            }
        }
        int top = seed / width;
        return new Blob(Arrays.copyOf(queue, count), Box.ofCorners(left, top, right + 1, bottom + 1));
    }
}
