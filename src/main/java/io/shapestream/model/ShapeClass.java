package io.shapestream.model;

import io.shapestream.contour.ContourSource;
import java.util.List;

/** One learned class. */
public record ShapeClass(
        String name,
        Origin origin,
        ContourSource contours,
        int examples,
        Sizes sizes,
        Template template,
        List<View> views) {

    public static final int LONGEST_NAME = 200;

    /**
     * In pixels.
     *
     * @param usual the square root of the box's area at scale 1
     * @param least the shortest longer side that is searched by default
     * @param most the longest; infinite when only the frame limits it
     */
    public record Sizes(float usual, float least, float most) {
        public Sizes {
            if (!(usual > 0 && least >= 1 && most >= least)) {
                throw new IllegalArgumentException("the class's sizes are out of order");
            }
        }
    }

    public ShapeClass {
        views = List.copyOf(views);
        checkName(name);
        if (views.isEmpty()) {
            throw new IllegalArgumentException("a class needs a view");
        }
    }

    /** Throws {@link IllegalArgumentException} with the reason if no class can have this name. */
    public static void checkName(String name) {
        if (name.isBlank() || name.length() > LONGEST_NAME || name.chars().anyMatch(Character::isISOControl)) {
            throw new IllegalArgumentException(
                    "a class name must be 1 to " + LONGEST_NAME + " characters, with no control characters");
        }
    }

    public ClassSummary summary() {
        return new ClassSummary(
                name,
                origin.words(),
                contours,
                examples,
                sizes.least,
                sizes.most,
                template.symmetry(),
                views.stream().map(view -> view.summary(template.curves())).toList());
    }
}
