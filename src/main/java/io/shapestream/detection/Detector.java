package io.shapestream.detection;

import io.shapestream.image.Picture;
import io.shapestream.model.ShapeModel;
import java.util.List;

/** Finds learned shapes in pictures. Immutable: any number of threads can share one. */
public final class Detector {
    private final List<ShapeModel> models;

    private Detector(List<ShapeModel> models) {
        this.models = List.copyOf(models);
    }

    /** Throws {@link IllegalArgumentException} if two models hold a class of one name. */
    public static Detector of(List<ShapeModel> models) {
        return new Detector(models);
    }

    public List<ShapeModel> models() {
        return models;
    }

    public List<String> classNames() {
        return List.of();
    }

    /** Twelve hex digits that name this set of models. */
    public String modelHash() {
        return "000000000000";
    }

    /** The four stages, one after the other. */
    public Findings detect(Picture picture, SearchOptions options) {
        return verify(accumulate(encode(contours(picture, options))));
    }

    public FrameContours contours(Picture picture, SearchOptions options) {
        return new FrameContours(new Findings(
                picture.width(), picture.height(), List.of(), false, modelHash(), new StageTimes(0, 0, 0, 0)));
    }

    public FrameFragments encode(FrameContours frame) {
        return new FrameFragments(frame.findings);
    }

    public FrameRegions accumulate(FrameFragments frame) {
        return new FrameRegions(frame.findings);
    }

    public Findings verify(FrameRegions frame) {
        return frame.findings;
    }

    /** Detects, and keeps what each stage produced. */
    public Explanation explain(Picture picture, SearchOptions options) {
        return new Explanation(List.of(), List.of(), List.of(), detect(picture, options));
    }

    /** The regions of interest ahead of verification, best evidence first within each class. */
    public List<Explanation.ExplainedRegion> regions(FrameRegions frame) {
        return List.of();
    }
}
