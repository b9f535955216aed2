package io.shapestream.example;

import io.shapestream.geometry.Box;
import io.shapestream.geometry.Polyline;
import io.shapestream.image.Picture;
import io.shapestream.image.Resampling;

/** A part of a picture at a working size: source pixels from x, y on, seen as {@code columns} by {@code rows}. */
record Window(int x, int y, int width, int height, int columns, int rows) {
    /** From here on a window shrinks by a whole factor, so that it is made row by row with no full-size copy. */
    private static final int BANDED_REDUCTION = 8;

    /** The box and a margin, both in source pixels, magnified by about {@code zoom}. */
    static Window around(Box box, double margin, double zoom) {
        int x = (int) Math.floor(box.x() - margin);
        int y = (int) Math.floor(box.y() - margin);
        int width = Math.max(1, (int) Math.ceil(box.right() + margin) - x);
        int height = Math.max(1, (int) Math.ceil(box.bottom() + margin) - y);
        if (zoom * BANDED_REDUCTION <= 1) {
            int factor = (int) Math.ceil(1 / zoom);
            int columns = (width + factor - 1) / factor;
            int rows = (height + factor - 1) / factor;
            return new Window(x, y, columns * factor, rows * factor, columns, rows);
        }
        return new Window(x, y, width, height, zoomed(width, zoom), zoomed(height, zoom));
    }

    /** What the window shows; beyond the source's border, its nearest pixel. */
    Picture view(Picture source) {
        if (height < BANDED_REDUCTION * rows || height % rows != 0) {
            return Resampling.resized(Resampling.cropped(source, x, y, width, height), columns, rows);
        }
        int band = height / rows;
        int stride = columns * source.channels();
        byte[] samples = new byte[rows * stride];
        for (int row = 0; row < rows; row++) {
            Picture line = Resampling.resized(Resampling.cropped(source, x, y + row * band, width, band), columns, 1);
            System.arraycopy(line.samples(), 0, samples, row * stride, stride);
        }
        return new Picture(columns, rows, source.channels(), samples);
    }

    /** Source pixels for each of the window's. */
    double reduction() {
        return (double) Math.max(width, height) / Math.max(columns, rows);
    }

    double sourceX(double column) {
        return x + column * width / columns;
    }

    double sourceY(double row) {
        return y + row * height / rows;
    }

    Box toSource(Box box) {
        return Box.ofCorners(sourceX(box.x()), sourceY(box.y()), sourceX(box.right()), sourceY(box.bottom()));
    }

    /** The curve in source pixels, with about one of them between points. */
    Polyline toSource(Polyline curve) {
        float[] xy = curve.toArray();
        for (int i = 0; i < xy.length; i += 2) {
            xy[i] = (float) sourceX(xy[i]);
            xy[i + 1] = (float) sourceY(xy[i + 1]);
        }
        return Curves.evenly(Polyline.of(xy), 1);
    }

    private static int zoomed(int size, double zoom) {
        return Math.max(1, (int) Math.round(size * zoom));
    }
}
