package io.shapestream.example;

import io.shapestream.contour.ContourFinder;
import io.shapestream.contour.ContourSource;
import io.shapestream.contour.Contours;
import io.shapestream.geometry.Box;
import io.shapestream.geometry.Polyline;
import io.shapestream.image.Picture;
import java.util.ArrayList;
import java.util.List;

/** Traces the object in the marked region of a photo, at a size at which contours follow outlines and not texture. */
final class PhotoTracer {
    /** Larger regions are traced at this size, in pixels. */
    private static final int WORKING_SIZE = 300;

    /** The surroundings that are read too, as a share of the region's size. */
    private static final double CONTEXT = 0.12;

    private static final int LEAST_CONTEXT = 16;

    /** How far a contour may lie from the edge that it stands for, in pixels at the working size. */
    private static final double SNAP_REACH = 1.5;

    private static final double CLEAR_TONES = 0.85;

    private PhotoTracer() {}

    static ExampleShape trace(Picture photo, MarkedRegion region, ContourSource source) throws ExampleException {
        double size = region.bounds.longerSide();
        double zoom = size <= 1.1 * WORKING_SIZE ? 1 : WORKING_SIZE / size;
        Window window = Window.around(region.bounds, Math.max(LEAST_CONTEXT, CONTEXT * size), zoom);
        Picture view = window.view(photo);
        Box whole = new Box(0, 0, photo.width(), photo.height());
        if (source != ContourSource.SUPPLIED && region.bounds.area() > 0.9 * whole.area()) {
            view = onOwnGround(view, window, photo, zoom);
        }
        Contours contours = ContourFinder.of(source).find(view);
        List<Polyline> curves = new ArrayList<>();
        List<Double> weights = new ArrayList<>();
        for (ObjectContours.Piece piece : ObjectContours.select(
                contours, view, region.seenThrough(window), region.isMask(), size / window.reduction())) {
            Polyline curve = Curves.evenly(piece.curve(), 1);
            if (source == ContourSource.SUPPLIED) {
                curve = window.toSource(Curves.smoothed(curve, SNAP_REACH));
            } else {
                curve = window.toSource(Snapping.snapped(curve, view, SNAP_REACH));
                if (zoom < 1) {
                    curve = Snapping.snapped(curve, photo, Math.max(SNAP_REACH, 0.5 * window.reduction()));
                }
            }
            curves.add(curve);
            weights.add(piece.strength());
        }
        return ExampleShape.checked(region.name(), curves, weights);
    }

    /**
     * A part that is cropped tight has no edge where it touches the photo's border. If it lies on a plain ground, this
     * continues the ground beyond the border, which completes the outline.
     */
    private static Picture onOwnGround(Picture view, Window window, Picture photo, double zoom) {
        Box whole = new Box(0, 0, photo.width(), photo.height());
        Tones tones = new Tones(Window.around(whole, 0, zoom).view(photo));
        if (tones.split.clarity() < CLEAR_TONES) {
            return view;
        }
        int[] ground = tones.groundColour();
        double contrast = tones.split.high() - tones.split.low();
        byte[] samples = view.samples().clone();
        for (int y = 0; y < view.height(); y++) {
            for (int x = 0; x < view.width(); x++) {
                int pixel = y * view.width() + x;
                if (!whole.contains(window.sourceX(x + 0.5), window.sourceY(y + 0.5))
                        && Tones.difference(view, pixel, ground) > contrast / 8) {
                    for (int c = 0; c < ground.length; c++) {
                        samples[pixel * ground.length + c] = (byte) ground[c];
                    }
                }
            }
        }
        return new Picture(view.width(), view.height(), view.channels(), samples);
    }
}
