package io.shapestream.encoding;

import io.shapestream.contour.Contours;

/**
 * All that the later stages know of one picture. It is made once, however many classes are searched.
 *
 * @param codes the codebook leaf of each fragment
 */
@SuppressWarnings("ArrayRecordComponent")
public record Encoding(Contours contours, Fragments fragments, int[] codes, int codebookSize, OrientedStrength map) {

    public static Encoding of(Contours contours, Codebook codebook) {
        Fragments fragments = new Fragments(contours, codebook.descriptors(), false);
        return new Encoding(contours, fragments, codebook.codes(fragments), codebook.size(), new OrientedStrength(contours));
    }

    public int width() {
        return contours.width();
    }

    public int height() {
        return contours.height();
    }
}
