package io.shapestream.encoding;

import io.shapestream.geometry.OrientedBox;
import io.shapestream.geometry.Polyline;
import java.util.List;

/**
 * One object to learn from, in the pixels of its encoded picture.
 *
 * @param drawn the outline and the marked fragments, where a user gave any
 * @param source the training image that it comes from; variants of one image share it and are held out together
 */
public record Example(Encoding picture, OrientedBox box, List<Polyline> drawn, int source) {
    public Example {
        drawn = List.copyOf(drawn);
    }

    public Example withBox(OrientedBox value) {
        return new Example(picture, value, drawn, source);
    }
}
