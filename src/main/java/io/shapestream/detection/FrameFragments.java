package io.shapestream.detection;

import io.shapestream.encoding.Codebook;
import io.shapestream.encoding.Encoding;
import java.util.ArrayList;
import java.util.List;

/** A frame after the second stage. Immutable, so it can pass between threads. */
public final class FrameFragments {
    final FrameContours contours;

    /** One for each search; searches of one layer on one codebook share theirs. */
    final List<Encoding> encodings = new ArrayList<>();

    final double millis;

    FrameFragments(FrameContours contours) {
        long start = System.nanoTime();
        this.contours = contours;
        for (Search search : contours.searches) {
            encodings.add(encodingFor(search.layer(), search.target().codebook));
        }
        millis = StageTimes.millisSince(start);
    }

    private Encoding encodingFor(Layer layer, Codebook codebook) {
        for (int i = 0; i < encodings.size(); i++) {
            Search earlier = contours.searches.get(i);
            if (earlier.layer().equals(layer) && earlier.target().codebook.equals(codebook)) {
                return encodings.get(i);
            }
        }
        return Encoding.of(layer.contours, codebook);
    }
}
