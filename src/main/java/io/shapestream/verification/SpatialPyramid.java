package io.shapestream.verification;

import io.shapestream.encoding.Encoding;
import io.shapestream.encoding.Fragments;
import io.shapestream.encoding.OrientedStrength;
import io.shapestream.geometry.Angles;
import io.shapestream.geometry.OrientedBox;
import io.shapestream.simd.Kernels;
import io.shapestream.simd.ShapeKernels;
import java.util.List;

/**
 * Pools what lies in a box on grids from coarse to fine. The vector holds oriented contour strength, level by level,
 * and then fragment codes. Values are square roots of shares, so a linear SVM on them has the Hellinger kernel.
 *
 * @param logAspect of the view's usual box; the cells are about square in it
 * @param codeCount how many classes of fragment code are pooled
 */
public record SpatialPyramid(float logAspect, List<Level> levels, int codeCount) {
    private static final int CHANNELS = OrientedStrength.CHANNELS;
    private static final int MOST_CELLS = 1024;

    /** Model units of surroundings taken in on each side. */
    private static final double MARGIN = 0.1;

    /** The step of the grid that is sampled, as a share of a cell. */
    private static final double BLUR = 0.65;

    /** Strength that a cell is taken to hold anyway, so that an almost empty box is not blown up. */
    private static final float FLOOR = 0.01f;

    private static final float CODE_WEIGHT = 0.3f;
    private static final int CODE_CELLS = 5;
    private static final ThreadLocal<Scratch> SCRATCH = ThreadLocal.withInitial(Scratch::new);

    /**
     * One grid, centred on the box.
     *
     * @param cellWidth as a share of the box's width
     * @param weight the length that its part of the vector is scaled to
     */
    public record Level(int columns, int rows, float cellWidth, float cellHeight, float weight) {
        public Level {
            if (columns < 1 || rows < 1 || (long) columns * rows > MOST_CELLS) {
                throw new IllegalArgumentException("a pyramid level cannot be " + columns + " by " + rows);
            }
        }

        int length() {
            return columns * rows * CHANNELS;
        }
    }

    public SpatialPyramid {
        levels = List.copyOf(levels);
    }

    /** Two levels of contours: the finer has about this many cells, and the coarser a quarter of that. */
    public static SpatialPyramid of(double logAspect, int cells, int codeCount) {
        return new SpatialPyramid(
                (float) logAspect,
                List.of(level(logAspect, cells / 4, 0.6f), level(logAspect, cells, 0.8f)),
                codeCount);
    }

    private static Level level(double logAspect, int cells, float weight) {
        double width = Math.exp(logAspect / 2) + 2 * MARGIN;
        double height = Math.exp(-logAspect / 2) + 2 * MARGIN;
        double side = Math.sqrt(width * height / cells);
        int columns = (int) Math.max(2, Math.round(width / side));
        int rows = (int) Math.max(2, Math.round(height / side));
        float cellWidth = (float) (width / (width - 2 * MARGIN) / columns);
        return new Level(columns, rows, cellWidth, (float) (height / (height - 2 * MARGIN) / rows), weight);
    }

    /** The length of the contour part, which comes first. */
    public int contourLength() {
        int length = 0;
        for (int i = 0; i < levels.size(); i++) {
            length += levels.get(i).length();
        }
        return length;
    }

    public int length() {
        return contourLength() + CODE_CELLS * codeCount;
    }

    /** The whole vector. */
    public float[] pool(Encoding picture, OrientedBox box) {
        float[] vector = new float[length()];
        Scratch scratch = SCRATCH.get();
        int offset = 0;
        for (Level level : levels) {
            float factor = poolLevel(picture.map(), box, level, scratch);
            Kernels.get().addScaled(vector, offset, scratch.roots, 0, factor, level.length());
            offset += level.length();
        }
        poolCodes(picture, box, vector, offset);
        return vector;
    }

    /** The product of the weights with the contour part alone: the hot loop of refinement. */
    float contourProduct(OrientedStrength map, OrientedBox box, float[] weights) {
        Scratch scratch = SCRATCH.get();
        float sum = 0;
        int offset = 0;
        for (int i = 0; i < levels.size(); i++) {
            Level level = levels.get(i);
            float factor = poolLevel(map, box, level, scratch);
            sum += factor * Kernels.get().dot(scratch.roots, 0, weights, offset, level.length());
            offset += level.length();
        }
        return sum;
    }

    /** Leaves the level's roots in the scratch, and returns the factor that normalises them. */
    private float poolLevel(OrientedStrength map, OrientedBox box, Level level, Scratch scratch) {
        float cellWidth = (float) box.width() * level.cellWidth;
        float cellHeight = (float) box.height() * level.cellHeight;
        OrientedStrength.Grid grid = map.grid(BLUR * Math.sqrt(cellWidth * cellHeight));
        float angle = Angles.wrap((float) box.angle());
        float cos = Angles.cos(angle);
        float sin = Angles.sin(angle);
        int cells = 0;
        for (int row = 0; row < level.rows; row++) {
            float v = (row - (level.rows - 1) / 2f) * cellHeight;
            float u = -(level.columns - 1) / 2f * cellWidth;
            float x = (float) box.x() + cos * u - sin * v;
            float y = (float) box.y() + sin * u + cos * v;
            for (int column = 0; column < level.columns; column++, cells++) {
                float across = grid.column(x);
                float down = grid.row(y);
                scratch.offsets[cells] = (((int) down) * grid.columns + (int) across) * CHANNELS;
                scratch.fx[cells] = across - (int) across;
                scratch.fy[cells] = down - (int) down;
                x += cos * cellWidth;
                y += sin * cellWidth;
            }
        }
        ShapeKernels kernels = ShapeKernels.FASTEST;
        kernels.sample(
                grid.cells, grid.columns * CHANNELS, scratch.offsets, scratch.fx, scratch.fy, cells, scratch.doubled);
        float turn = angle * (CHANNELS / Angles.PI) + 2 * CHANNELS;
        float share = turn - (int) turn;
        kernels.turnedRoots(scratch.doubled, cells, ((int) turn) % CHANNELS, 1 - share, share, scratch.roots, 0);
        float total = Kernels.get().dot(scratch.roots, 0, scratch.roots, 0, level.length());
        return level.weight / (float) Math.sqrt(total + FLOOR * cells);
    }

    /** For each class of code, its most salient fragment in the whole box and in each quarter. */
    @SuppressWarnings("ShortCircuitBoolean") // One unpredictable branch costs more than all the tests.
    private void poolCodes(Encoding picture, OrientedBox box, float[] vector, int offset) {
        Fragments fragments = picture.fragments();
        float cos = (float) Math.cos(box.angle());
        float sin = (float) Math.sin(box.angle());
        float size = (float) box.size();
        for (int f = 0; f < fragments.count && codeCount > 0; f++) {
            float dx = fragments.x[f] - (float) box.x();
            float dy = fragments.y[f] - (float) box.y();
            float u = cos * dx + sin * dy;
            float v = cos * dy - sin * dx;
            float share = fragments.size[f] / size;
            if (Math.abs(u) < box.width() / 2 & Math.abs(v) < box.height() / 2 & share > 0.06f & share < 0.6f) {
                int whole = offset + fragments.codes[f] * codeCount / picture.codebookSize();
                int quarter = whole + codeCount * (1 + (u > 0 ? 1 : 0) + (v > 0 ? 2 : 0));
                float salience = (float) Math.sqrt(share * fragments.strength[f]);
                vector[whole] = Math.max(vector[whole], salience);
                vector[quarter] = Math.max(vector[quarter], salience);
            }
        }
        float total = Kernels.get().dot(vector, offset, vector, offset, vector.length - offset);
        float factor = CODE_WEIGHT / (float) Math.sqrt(total + 0.5f);
        for (int i = offset; i < vector.length; i++) {
            vector[i] *= factor;
        }
    }

    private static final class Scratch {
        final int[] offsets = new int[MOST_CELLS];
        final float[] fx = new float[MOST_CELLS];
        final float[] fy = new float[MOST_CELLS];
        final float[] doubled = new float[2 * CHANNELS * MOST_CELLS + ShapeKernels.PADDING];
        final float[] roots = new float[CHANNELS * MOST_CELLS + ShapeKernels.PADDING];
    }
}
