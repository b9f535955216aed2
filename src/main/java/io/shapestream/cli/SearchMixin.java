package io.shapestream.cli;

import static java.util.Objects.requireNonNullElse;

import io.shapestream.detection.Detector;
import io.shapestream.detection.SearchOptions;
import io.shapestream.geometry.Box;
import io.shapestream.model.BuiltInModels;
import io.shapestream.model.ShapeModel;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options of every command that searches. One that was not typed is null, so it overrides no setting. */
final class SearchMixin {
    @Option(
            names = "--model",
            paramLabel = "FILE_OR_NAME",
            description = "A model file, or a built-in class: applelogo, bottle, giraffe, mug, swan, horse."
                    + " Repeat it for several (default: all the built-in classes).")
    List<String> models = new ArrayList<>();

    @Option(names = "--min-score", paramLabel = "P", description = "The least score reported, 0 to 1 (default: 0.5).")
    @Nullable
    Double minScore;

    @Option(
            names = "--rotation",
            paramLabel = "DEGREES",
            description = "Search this far either side of the training pose; 180 is any angle (default: 0).")
    @Nullable
    Double rotation;

    @Option(names = "--mirror", description = "Find mirror images too.")
    @Nullable
    Boolean mirror;

    @Option(
            names = "--min-size",
            paramLabel = "PIXELS",
            description = "The smallest object, by its longer side (default: each class's own).")
    @Nullable
    Double minSize;

    @Option(names = "--max-size", paramLabel = "PIXELS", description = "The largest (default: each class's own).")
    @Nullable
    Double maxSize;

    @Option(
            names = "--region",
            paramLabel = "X,Y,W,H",
            converter = BoxConverter.class,
            description = "Report only objects centred in this part of the frame.")
    @Nullable
    Box region;

    @Option(names = "--max-count", paramLabel = "N", description = "The most detections a frame (default: 1000).")
    @Nullable
    Integer maxCount;

    @Mixin
    ThreadsMixin threads = new ThreadsMixin();

    SearchOptions options() {
        return over(SearchOptions.DEFAULTS);
    }

    /** {@code base} with the options that were typed in place of its own. */
    SearchOptions over(SearchOptions base) {
        try {
            return new SearchOptions(
                    requireNonNullElse(minScore, base.minScore()),
                    requireNonNullElse(rotation, base.rotation()),
                    requireNonNullElse(mirror, base.mirror()),
                    requireNonNullElse(minSize, base.minSize()),
                    requireNonNullElse(maxSize, base.maxSize()),
                    region == null ? base.region() : region,
                    requireNonNullElse(maxCount, base.maxCount()));
        } catch (IllegalArgumentException e) {
            throw new UsageException(Failures.describe(e));
        }
    }

    Detector detector() throws IOException {
        List<ShapeModel> loaded = BuiltInModels.resolve(models);
        try {
            return Detector.of(loaded);
        } catch (IllegalArgumentException e) {
            throw new UsageException(Failures.describe(e));
        }
    }
}
