package io.shapestream.dataset;

import io.shapestream.geometry.Box;
import io.shapestream.geometry.Polyline;
import io.shapestream.image.ImageSize;
import java.math.BigDecimal;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The checks that every format's labels pass through, so that the same labels give the same objects.
 *
 * @param size the image's
 * @param scale from the labels' pixels to the image's
 * @param notes hears of each repair, and of each label that is left out
 */
record LabelRepair(ImageSize size, double scale, Consumer<String> notes) {
    /** Coordinates are kept to a hundredth of a pixel, which removes the rounding of formats that store fractions. */
    private static final double STEPS_PER_PIXEL = 100;

    private static final double FARTHEST = 1e6;

    static String className(String written) {
        return Normalizer.normalize(written, Normalizer.Form.NFC)
                .replaceAll("[\\p{Cc}\\h\ufeff]+", " ")
                .strip();
    }

    /** Null if the label is left out. */
    @Nullable
    LabelledObject apply(Label label) {
        String name = className(label.className);
        if (name.isEmpty()) {
            return leaveOut(label, "it has no class name");
        }
        if (!usable(label.corners)) {
            return leaveOut(label, "its box is not four numbers");
        }
        List<Polyline> outline = curves(label, label.polygons, true);
        List<Polyline> fragments = curves(label, label.fragments, false);
        List<Polyline> extent = outline.isEmpty() ? fragments : outline;
        if (label.corners.length > 0) {
            extent = List.of(scaled(label.corners));
        } else if (extent.isEmpty()) {
            return leaveOut(label, "it has neither a box nor an outline");
        }
        Box drawn = rounded(Polyline.bounds(extent));
        Box box = rounded(drawn.intersection(new Box(0, 0, size.width(), size.height())));
        if (box.width() < 1 || box.height() < 1) {
            boolean empty = drawn.width() < 1 || drawn.height() < 1;
            return leaveOut(
                    label,
                    "its box " + text(drawn) + (empty ? " has no area" : " lies outside the " + size + " image"));
        }
        if (!box.equals(drawn)) {
            notes.accept(label.where + ": repaired: its box " + text(drawn) + " was clipped to the " + size + " image");
        }
        if (outline.size() == 1 && isJustTheBox(outline.get(0), drawn)) {
            outline = List.of();
        }
        return new LabelledObject(name, box, outline, fragments, label.ignored);
    }

    private @Nullable LabelledObject leaveOut(Label label, String reason) {
        notes.accept(label.where + ": left out: " + reason);
        return null;
    }

    private List<Polyline> curves(Label label, List<double[]> written, boolean closed) {
        List<Polyline> curves = new ArrayList<>();
        for (double[] points : written) {
            int least = closed ? 3 : 2;
            if (points.length < 2 * least || !usable(points)) {
                notes.accept(label.where + ": repaired: dropped a " + (closed ? "polygon" : "line") + " that is not "
                        + least + " or more x, y pairs");
            } else {
                curves.add(scaled(closed ? closed(points) : points));
            }
        }
        return curves;
    }

    private static double[] closed(double[] points) {
        int length = points.length;
        if (points[0] == points[length - 2] && points[1] == points[length - 1]) {
            return points;
        }
        double[] ring = Arrays.copyOf(points, length + 2);
        ring[length] = points[0];
        ring[length + 1] = points[1];
        return ring;
    }

    /** Converters write a box's corners where a polygon is required; learning them would make the class a rectangle. */
    private static boolean isJustTheBox(Polyline polygon, Box box) {
        for (int i = 0; i < polygon.size(); i++) {
            double fromSide = Math.abs(Math.abs(polygon.x(i) - box.centreX()) - box.width() / 2);
            double fromEnd = Math.abs(Math.abs(polygon.y(i) - box.centreY()) - box.height() / 2);
            if (Math.max(fromSide, fromEnd) > 0.05) {
                return false;
            }
        }
        return polygon.size() == 5;
    }

    private static boolean usable(double[] points) {
        return points.length % 2 == 0 && Arrays.stream(points).allMatch(value -> Math.abs(value) < FARTHEST);
    }

    private Polyline scaled(double[] points) {
        float[] xy = new float[points.length];
        for (int i = 0; i < xy.length; i++) {
            xy[i] = (float) rounded(points[i] * scale);
        }
        return Polyline.of(xy);
    }

    private static Box rounded(Box box) {
        return new Box(rounded(box.x()), rounded(box.y()), rounded(box.width()), rounded(box.height()));
    }

    private static double rounded(double value) {
        return Math.round(value * STEPS_PER_PIXEL) / STEPS_PER_PIXEL;
    }

    private static String text(Box box) {
        return "[x " + text(box.x()) + ", y " + text(box.y()) + ", " + text(box.width()) + " by " + text(box.height())
                + "]";
    }

    private static String text(double value) {
        return BigDecimal.valueOf(value).stripTrailingZeros().toPlainString();
    }
}
