package io.shapestream.training;

import io.shapestream.contour.ContourSource;
import java.nio.file.Path;
import java.util.List;

/**
 * How to learn. Start from {@link #DEFAULTS}. The same examples, options and seed give the same model.
 *
 * @param boxesOnly whether outlines and marked fragments are ignored
 * @param background images that show none of the classes, used beside the shipped background statistics
 */
public record TrainingOptions(long seed, boolean boxesOnly, ContourSource contours, List<Path> background, int threads) {
    public static final TrainingOptions DEFAULTS = new TrainingOptions(
            1, false, ContourSource.NETWORK, List.of(), Runtime.getRuntime().availableProcessors());

    public TrainingOptions {
        background = List.copyOf(background);
        if (threads < 1) {
            throw new IllegalArgumentException("threads must be 1 or more, not " + threads);
        }
    }

    public TrainingOptions withSeed(long value) {
        return new TrainingOptions(value, boxesOnly, contours, background, threads);
    }

    public TrainingOptions withBoxesOnly(boolean value) {
        return new TrainingOptions(seed, value, contours, background, threads);
    }

    public TrainingOptions withContours(ContourSource value) {
        return new TrainingOptions(seed, boxesOnly, value, background, threads);
    }

    public TrainingOptions withBackground(List<Path> images) {
        return new TrainingOptions(seed, boxesOnly, contours, images, threads);
    }

    public TrainingOptions withThreads(int value) {
        return new TrainingOptions(seed, boxesOnly, contours, background, value);
    }
}
