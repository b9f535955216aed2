package io.shapestream.detection;

import io.shapestream.encoding.Codebook;
import io.shapestream.image.Picture;
import io.shapestream.model.ShapeClass;
import io.shapestream.model.ShapeModel;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Finds learned shapes in pictures. Immutable: any number of threads can share one. Each calling thread keeps a few
 * megabytes of scratch, so call it from a fixed pool. A class's detections do not depend on the other classes loaded.
 */
public final class Detector {
    private final List<ShapeModel> models;
    private final List<Target> targets;
    private final ContourCache cache;
    private final String modelHash;

    private Detector(List<ShapeModel> models, List<Target> targets, ContourCache cache) {
        this.models = List.copyOf(models);
        this.targets = targets;
        this.cache = cache;
        long sum = 0;
        for (ShapeModel model : models) {
            sum += HexFormat.fromHexDigitsToLong(model.hash());
        }
        modelHash = HexFormat.of().toHexDigits(sum, 12);
    }

    /** Throws {@link IllegalArgumentException} if two models hold a class of one name. */
    public static Detector of(List<ShapeModel> models) {
        List<Target> targets = new ArrayList<>();
        Set<String> names = new HashSet<>();
        Map<Codebook, Codebook> shared = new HashMap<>();
        for (ShapeModel model : models) {
            Codebook codebook = shared.computeIfAbsent(model.codebook(), first -> first);
            for (ShapeClass shape : model.classes()) {
                if (!names.add(shape.name())) {
                    throw new IllegalArgumentException("two models hold a class named " + shape.name());
                }
                targets.add(new Target(shape, codebook, model.ablation()));
            }
        }
        return new Detector(models, targets, ContourCache.NONE);
    }

    /** The same detector, taking contours from a cache. */
    public Detector withCache(ContourCache contours) {
        return new Detector(models, targets, contours);
    }

    public List<ShapeModel> models() {
        return models;
    }

    public List<String> classNames() {
        return targets.stream().map(target -> target.shape.name()).toList();
    }

    /** Twelve hex digits that name this set of models, in any order. For one model they are its own hash. */
    public String modelHash() {
        return modelHash;
    }

    /** The four stages, one after the other. */
    public Findings detect(Picture picture, SearchOptions options) {
        return verify(accumulate(encode(contours(picture, options))));
    }

    /** The first stage: boundary strength, thinned and linked into chains. */
    public FrameContours contours(Picture picture, SearchOptions options) {
        return new FrameContours(picture, options, targets, cache);
    }

    /** The second stage: fragments, their descriptors and their codes. */
    public FrameFragments encode(FrameContours frame) {
        return new FrameFragments(frame);
    }

    /** The third stage: regions of interest, by evidence accumulation. */
    public FrameRegions accumulate(FrameFragments frame) {
        return new FrameRegions(frame);
    }

    /** The fourth stage: verification, refinement and suppression. */
    public Findings verify(FrameRegions frame) {
        return new Verification(frame, modelHash, false).findings;
    }

    /** Gives the detections of {@link #detect}, with what each stage produced. */
    public Explanation explain(Picture picture, SearchOptions options) {
        FrameRegions frame = accumulate(encode(contours(picture, options)));
        return new Explaining(frame)
                .explanation(new Verification(frame, modelHash, false), new Verification(frame, modelHash, true));
    }

    /** The regions of interest ahead of verification, best evidence first within each class. */
    public List<Explanation.ExplainedRegion> regions(FrameRegions frame) {
        return new Explaining(frame).regions(List.of(), List.of());
    }
}
