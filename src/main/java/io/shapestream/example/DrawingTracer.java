package io.shapestream.example;

import io.shapestream.contour.ContourFinder;
import io.shapestream.contour.ContourSource;
import io.shapestream.example.Bitmap.Blob;
import io.shapestream.geometry.Box;
import io.shapestream.geometry.Polyline;
import io.shapestream.image.Picture;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Traces a drawing: finds its ink, drops stray dots, and follows the strokes' centres and the filled areas' rims. */
final class DrawingTracer {
    /** Larger drawings are read at this size, in pixels. */
    private static final int WORKING_SIZE = 1000;

    /** Shares of the drawing's size below which a mark is a stray dot: among the other marks, and apart from them. */
    private static final double DOT_AMONG = 0.03;

    private static final double DOT_APART = 0.12;

    /** Strokes are resized to about this width, at which their centres are clean ridges. */
    private static final double TRACED_WIDTH = 3.5;

    private static final int MARGIN = 6;

    private DrawingTracer() {}

    /** The curves in the drawing's pixels; none if it is blank. */
    static List<Polyline> trace(Picture drawing) {
        Box whole = new Box(0, 0, drawing.width(), drawing.height());
        Window window = windowOn(whole);
        Raster ink = Ink.of(window.view(drawing));
        List<Blob> marks = marks(ink);
        if (!marks.isEmpty() && window.reduction() > 1 && Bitmap.bounds(marks).longerSide() < WORKING_SIZE / 2.0) {
            Box found = window.toSource(Bitmap.bounds(marks));
            double margin = 0.3 * found.longerSide();
            window = windowOn(
                    Box.around(found.centreX(), found.centreY(), found.width() + margin, found.height() + margin)
                            .intersection(whole));
            ink = Ink.of(window.view(drawing));
            marks = marks(ink);
        }
        return marks.isEmpty()
                ? List.of()
                : curves(ink, marks).stream().map(window::toSource).toList();
    }

    private static Window windowOn(Box box) {
        return Window.around(box, 0, Math.min(1, WORKING_SIZE / box.longerSide()));
    }

    /** The blobs of ink, less stray dots. */
    private static List<Blob> marks(Raster ink) {
        List<Blob> blobs = ink.where(i -> ink.values[i] > 0.5).blobs();
        double largest = blobs.stream().mapToDouble(Blob::extent).max().orElse(0);
        if (largest < 4) {
            return List.of();
        }
        Box body = Bitmap.bounds(
                blobs.stream().filter(blob -> blob.extent() >= largest / 4).toList());
        double size = body.longerSide();
        Box near = Box.around(body.centreX(), body.centreY(), body.width() + 0.1 * size, body.height() + 0.1 * size);
        return blobs.stream()
                .filter(blob -> {
                    boolean among = near.intersection(blob.box()).area() > 0;
                    return blob.extent() >= Math.min(largest / 2, Math.max(3, (among ? DOT_AMONG : DOT_APART) * size));
                })
                .toList();
    }

    private static List<Polyline> curves(Raster allInk, List<Blob> blobs) {
        Box bounds = Bitmap.bounds(blobs);
        double size = bounds.longerSide();
        Window window = Window.around(bounds, MARGIN + 0.15 * size, 1);
        Bitmap kept = allInk.where(i -> false).only(blobs);
        Raster keptInk = within(allInk, kept);
        Raster ink = new Raster(window.columns(), window.rows(), i -> {
            int x = window.x() + i % window.columns();
            int y = window.y() + i / window.columns();
            return x >= 0 && y >= 0 && x < allInk.width && y < allInk.height ? keptInk.at(x, y) : 0;
        });
        Bitmap marks = withoutPinholes(ink, size);
        Pen pen = Pen.of(marks, size);
        List<Polyline> curves = new ArrayList<>();
        for (Polyline rim : Boundaries.of(within(ink, pen.filled()))) {
            if (Curves.extent(rim) >= Math.max(2.5, DOT_AMONG * size / 2)) {
                curves.add(Curves.smoothed(Curves.evenly(rim, 1), Math.min(1.2, size / 60)));
            }
        }
        if (pen.width() > 0) {
            Bitmap strokes = marks.with(i -> marks.set[i] && !pen.filled().set[i]);
            curves.addAll(centreLines(within(ink, strokes), pen.width(), size));
        }
        return curves.stream().map(window::toSource).toList();
    }

    /** Inks in the specks of ground that pencil, chalk and scanners leave within marks, and returns the marks. */
    private static Bitmap withoutPinholes(Raster ink, double size) {
        for (Blob hole : ink.where(i -> ink.values[i] <= 0.5).blobs()) {
            if (hole.extent() <= DOT_AMONG * size / 2) {
                for (int cell : hole.cells()) {
                    ink.values[cell] = 1;
                }
            }
        }
        return ink.where(i -> ink.values[i] > 0.5);
    }

    /** The ink of some marks with their soft fringes, and no other. */
    private static Raster within(Raster ink, Bitmap marks) {
        Raster near = ink.with(i -> marks.set[i] ? 1 : 0).dilated(1);
        return ink.with(i -> marks.set[i] || (near.values[i] > 0 && ink.values[i] <= 0.5) ? ink.values[i] : 0);
    }

    private static List<Polyline> centreLines(Raster strokes, double penWidth, double size) {
        double zoom = Math.min(size < WORKING_SIZE / 4.0 ? 1.5 : 1, TRACED_WIDTH / penWidth);
        Window window = Window.around(new Box(0, 0, strokes.width, strokes.height), 0, zoom);
        Raster nearby = strokes.dilated(1);
        List<Polyline> lines = new ArrayList<>();
        for (Polyline chain : ContourFinder.of(ContourSource.SUPPLIED)
                .find(window.view(strokes.toPicture()))
                .chains()) {
            Polyline line = onInk(
                    window.toSource(Curves.smoothed(Curves.evenly(chain, 1), Math.max(0.7, Math.min(1.5, zoom)))),
                    nearby);
            if (line.length() >= Math.max(2.5 * penWidth, Math.max(4, DOT_AMONG * size / 2))) {
                lines.add(line);
            }
        }
        return lines;
    }

    /** Cuts off the ends that blurring drew out beyond the stroke. */
    private static Polyline onInk(Polyline line, Raster ink) {
        int first = 0;
        int last = line.size() - 1;
        while (!line.closed() && first < last && ink.at(line.x(first), line.y(first)) <= 0.5) {
            first++;
        }
        while (!line.closed() && first < last && ink.at(line.x(last), line.y(last)) <= 0.5) {
            last--;
        }
        return Polyline.of(Arrays.copyOfRange(line.toArray(), 2 * first, 2 * last + 2));
    }
}
