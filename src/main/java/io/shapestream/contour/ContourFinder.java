package io.shapestream.contour;

import io.shapestream.contour.network.BoundaryNetwork;
import io.shapestream.image.Picture;
import java.util.Deque;
import java.util.concurrent.ConcurrentLinkedDeque;

/** The contour stage: boundary strength, thinning and linking. Any number of threads can share one. */
public final class ContourFinder {
    /** The weakest points kept. Faint stretches hold a chain together, and later stages weigh them by strength. */
    private static final float NETWORK_FLOOR = 0.04f;

    private static final float GRADIENT_FLOOR = 0.08f;
    private static final float SUPPLIED_FLOOR = 0.02f;

    /** Scratch for more pixels than this is not kept, so that one large photo does not hold memory for good. */
    private static final int MOST_PIXELS_KEPT = 2_200_000;

    /** Holds as many as have ever been at work at once, where a thread-local would hold one for each thread. */
    private static final Deque<Scratch> IDLE = new ConcurrentLinkedDeque<>();

    private final ContourSource source;

    private ContourFinder(ContourSource source) {
        this.source = source;
    }

    public static ContourFinder of(ContourSource source) {
        return new ContourFinder(source);
    }

    public ContourSource source() {
        return source;
    }

    /** The picture's chains, in the order of their strongest points. A closed chain repeats its first point. */
    public Contours find(Picture picture) {
        int width = picture.width();
        int height = picture.height();
        Scratch scratch = borrow(picture);
        thin(picture, scratch, true);
        scratch.chains.clear();
        scratch.linking.link(scratch.plane, width, height, scratch.chains);
        Contours contours = scratch.chains.toContours(scratch.points, width, height);
        giveBack(scratch);
        return contours;
    }

    /**
     * The thinned boundaries as a grey picture of the same size, in which 255 is full strength. It keeps the specks and
     * fine ripples that {@link #find} smooths away in order to make long chains.
     */
    public Picture thinned(Picture picture) {
        Scratch scratch = borrow(picture);
        thin(picture, scratch, false);
        byte[] grey = new byte[picture.width() * picture.height()];
        for (int p = 0; p < scratch.points.count; p++) {
            grey[scratch.points.pixel[p]] = (byte) Math.round(255 * scratch.points.strength[p]);
        }
        giveBack(scratch);
        return new Picture(picture.width(), picture.height(), 1, grey);
    }

    private void thin(Picture picture, Scratch scratch, boolean forLinking) {
        switch (source) {
            case NETWORK -> {
                BoundaryNetwork.builtIn().strength(picture, scratch.plane);
                if (forLinking) {
                    scratch.blur.apply(scratch.plane, picture.width(), picture.height());
                }
                scratch.thin(picture, NETWORK_FLOOR);
            }
            case GRADIENT -> {
                ColourGradients.strength(picture, scratch.plane);
                scratch.thin(picture, GRADIENT_FLOOR);
            }
            case SUPPLIED -> {
                SuppliedMap map = new SuppliedMap(picture);
                map.ridges(scratch.plane);
                scratch.thin(picture, SUPPLIED_FLOOR * SuppliedMap.THIN_LINE_HEIGHT);
                map.restoreStrengths(scratch.points);
            }
        }
    }

    private static Scratch borrow(Picture picture) {
        int pixels = picture.width() * picture.height();
        Scratch idle = pixels <= MOST_PIXELS_KEPT ? IDLE.pollFirst() : null;
        Scratch scratch = idle == null ? new Scratch() : idle;
        if (scratch.plane.length < pixels) {
            scratch.plane = new float[pixels];
        }
        return scratch;
    }

    private static void giveBack(Scratch scratch) {
        if (scratch.plane.length <= MOST_PIXELS_KEPT) {
            IDLE.addFirst(scratch);
        }
    }

    /** The working memory of one call. */
    private static final class Scratch {
        final RidgePoints points = new RidgePoints();
        final PlaneBlur blur = new PlaneBlur();
        final Thinning thinning = new Thinning();
        final Linking linking = new Linking(points);
        final ChainList chains = new ChainList();
        float[] plane = new float[0];

        void thin(Picture picture, float floor) {
            thinning.thin(plane, picture.width(), picture.height(), floor, points);
        }
    }
}
