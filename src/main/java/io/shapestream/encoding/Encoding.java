package io.shapestream.encoding;

import io.shapestream.contour.Contours;

/** All that the later stages know of one picture. It is made once, however many classes are searched. */
public record Encoding(Contours contours, Fragments fragments, int codebookSize, OrientedStrength map) {

    public static Encoding of(Contours contours, Codebook codebook) {
        return new Encoding(
                contours, new Fragments(contours, codebook, false), codebook.size(), new OrientedStrength(contours));
    }

    public int width() {
        return contours.width();
    }

    public int height() {
        return contours.height();
    }
}
