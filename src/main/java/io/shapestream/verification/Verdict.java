package io.shapestream.verification;

import io.shapestream.geometry.OrientedBox;
import io.shapestream.geometry.Polyline;
import java.util.List;

/**
 * A verified region, in the pixels of its picture.
 *
 * @param proposal index of the proposal that it grew from
 * @param cues in the order of {@link Cues}
 */
@SuppressWarnings("ArrayRecordComponent")
public record Verdict(int proposal, OrientedBox box, List<Polyline> outline, float[] cues, double logOdds) {}
