package io.shapestream.detection;

import io.shapestream.encoding.Encoding;
import io.shapestream.evidence.Inference;
import io.shapestream.evidence.Region;
import io.shapestream.model.Ablation;
import io.shapestream.model.View;
import io.shapestream.verification.WindowScan;
import java.util.ArrayList;
import java.util.List;

/** A frame after the third stage. Immutable, so it can pass between threads. */
public final class FrameRegions {
    final FrameFragments fragments;
    final List<Proposed> proposed = new ArrayList<>();
    final double millis;

    /** The regions of one view in one search, best first, in the layer's pixels. */
    record Proposed(Search search, Encoding encoding, View view, List<Region> regions) {}

    FrameRegions(FrameFragments fragments) {
        long start = System.nanoTime();
        this.fragments = fragments;
        for (int i = 0; i < fragments.encodings.size(); i++) {
            Search search = fragments.contours.searches.get(i);
            Encoding encoding = fragments.encodings.get(i);
            for (View view : search.target().shape.views()) {
                proposed.add(new Proposed(search, encoding, view, propose(search, encoding, view)));
            }
        }
        millis = StageTimes.millisSince(start);
    }

    private static List<Region> propose(Search search, Encoding encoding, View view) {
        if (search.target().ablation == Ablation.EVERY_WINDOW) {
            int most = view.network().effort().regions();
            return WindowScan.best(encoding, view.verifier().classifier(), search.range(), most).stream()
                    .map(box -> new Region(box, List.of(), 0, 0))
                    .toList();
        }
        return Inference.regions(encoding, view.network(), search.range(), Inference.NOTHING_HELD_OUT);
    }
}
