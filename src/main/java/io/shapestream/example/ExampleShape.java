package io.shapestream.example;

import io.shapestream.contour.ContourSource;
import io.shapestream.geometry.Box;
import io.shapestream.geometry.Polyline;
import io.shapestream.image.Picture;
import java.util.Collections;
import java.util.List;

/**
 * The shape that one example shows, in the pixels of its picture.
 *
 * @param curves with about a pixel between points; a closed one repeats its first point
 * @param weights for each curve, 0..1: its mean contour strength in a photo, and 1 in a drawing
 * @param box tight round the curves
 */
public record ExampleShape(List<Polyline> curves, List<Double> weights, Box box) {
    /** The least extent of a shape, in pixels. */
    static final int SMALLEST = 12;

    /** A shape is a straight line if its spread across its main axis is less than this share of its size. */
    private static final double LEAST_SPREAD = 0.006;

    /** Curves that add up to more than this many times the shape's size are texture. */
    private static final double MOST_LENGTH = 120;

    public ExampleShape {
        curves = List.copyOf(curves);
        weights = List.copyOf(weights);
        if (curves.size() != weights.size()) {
            throw new IllegalArgumentException(curves.size() + " curves have " + weights.size() + " weights");
        }
    }

    /** The centre lines of a drawing's strokes and the boundaries of its filled areas, in any colours. */
    public static ExampleShape ofDrawing(Picture drawing) throws ExampleException {
        List<Polyline> curves = DrawingTracer.trace(drawing);
        return checked("the drawing", curves, Collections.nCopies(curves.size(), 1.0));
    }

    /** The photo's contours within a rough mask of the same size, which marks the object in any colour. */
    public static ExampleShape ofPhoto(Picture photo, Picture mask, ContourSource source) throws ExampleException {
        return PhotoTracer.trace(photo, MarkedRegion.ofMask(photo, mask), source);
    }

    /** The photo's contours within a rough box. */
    public static ExampleShape ofPhoto(Picture photo, Box box, ContourSource source) throws ExampleException {
        return PhotoTracer.trace(photo, MarkedRegion.ofBox(photo, box), source);
    }

    /** Refuses curves that could not be told from clutter; {@code subject} names their origin in the message. */
    static ExampleShape checked(String subject, List<Polyline> curves, List<Double> weights) throws ExampleException {
        if (curves.isEmpty()) {
            throw new ExampleException(
                    subject + " has too little shape: it shows no outline that stands out from its background");
        }
        Box box = Polyline.bounds(curves);
        double size = box.longerSide();
        double length = curves.stream().mapToDouble(Polyline::length).sum();
        if (size < SMALLEST) {
            throw new ExampleException(subject + " has too little shape: its outline is only " + (int) size
                    + " pixels across, and at least " + SMALLEST + " are needed");
        }
        if (length < 0.8 * size) {
            throw new ExampleException(subject + " has too little shape: it shows only a few scattered marks");
        }
        if (spreadAcross(curves) < Math.max(0.6, LEAST_SPREAD * size)) {
            throw new ExampleException(
                    subject + " has too little shape: it shows one straight line, which any edge would match");
        }
        if (length > MOST_LENGTH * size) {
            throw new ExampleException(subject + " shows dense texture or noise, not the outline of a shape");
        }
        return new ExampleShape(curves, weights, box);
    }

    /** The standard deviation of the points across their main axis. */
    private static double spreadAcross(List<Polyline> curves) {
        double[] centre = Curves.centroid(curves);
        double xx = 0;
        double xy = 0;
        double yy = 0;
        int count = 0;
        for (Polyline curve : curves) {
            for (int i = 0; i < curve.size(); i++, count++) {
                double dx = curve.x(i) - centre[0];
                double dy = curve.y(i) - centre[1];
                xx += dx * dx;
                xy += dx * dy;
                yy += dy * dy;
            }
        }
        return Math.sqrt(Math.max(0, (xx + yy) / 2 - Math.hypot((xx - yy) / 2, xy)) / count);
    }
}
