package io.shapestream.training;

import io.shapestream.contour.ContourSource;
import io.shapestream.model.Ablation;
import java.nio.file.Path;
import java.util.List;

/**
 * How to learn. Start from {@link #DEFAULTS}. The same examples, options and seed give the same model.
 *
 * @param boxesOnly whether outlines and marked fragments are ignored
 * @param background images that show none of the classes, used beside the shipped background statistics
 * @param ablation a part of the method to leave out, for research
 */
public record TrainingOptions(
        long seed, boolean boxesOnly, ContourSource contours, List<Path> background, int threads, Ablation ablation) {
    public static final TrainingOptions DEFAULTS = new TrainingOptions(
            1, false, ContourSource.NETWORK, List.of(), Runtime.getRuntime().availableProcessors(), Ablation.NONE);

    public TrainingOptions {
        background = List.copyOf(background);
        if (threads < 1) {
            throw new IllegalArgumentException("threads must be 1 or more, not " + threads);
        }
    }

    public TrainingOptions withSeed(long value) {
        return new TrainingOptions(value, boxesOnly, contours, background, threads, ablation);
    }

    public TrainingOptions withBoxesOnly(boolean value) {
        return new TrainingOptions(seed, value, contours, background, threads, ablation);
    }

    public TrainingOptions withContours(ContourSource value) {
        return new TrainingOptions(seed, boxesOnly, value, background, threads, ablation);
    }

    public TrainingOptions withBackground(List<Path> images) {
        return new TrainingOptions(seed, boxesOnly, contours, images, threads, ablation);
    }

    public TrainingOptions withThreads(int value) {
        return new TrainingOptions(seed, boxesOnly, contours, background, value, ablation);
    }

    public TrainingOptions withAblation(Ablation value) {
        return new TrainingOptions(seed, boxesOnly, contours, background, threads, value);
    }
}
