package io.shapestream.detection;

import io.shapestream.geometry.Box;
import io.shapestream.geometry.Polyline;
import java.util.List;

/** Every stage's output for one frame, in the frame's pixels. */
public record Explanation(
        List<Polyline> contours, List<CodedFragment> fragments, List<ExplainedRegion> regions, Findings findings) {

    /** A fragment with its nearest codebook entry. */
    public record CodedFragment(Polyline curve, int code) {}

    /**
     * A region of interest.
     *
     * @param evidence the log-likelihood ratio of object to clutter: the steps' gains plus {@code mapSupport}
     * @param steps the fragments in the order that they were gathered
     * @param mapSupport what the contour map added, or took away, for the parts that had no fragment
     * @param score what verification made of the region, 0..1
     * @param detection index into the findings of the detection that the region became, or -1
     */
    public record ExplainedRegion(
            String className,
            Box box,
            double angle,
            double evidence,
            List<Step> steps,
            double mapSupport,
            double score,
            int detection) {}

    /** The fragment at this index was taken as this part of the class, and added this much evidence. */
    public record Step(int fragment, int part, double gain) {}
}
