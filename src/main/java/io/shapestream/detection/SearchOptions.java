package io.shapestream.detection;

import io.shapestream.geometry.Box;
import org.jspecify.annotations.Nullable;

/**
 * What to look for in a frame. Start from {@link #DEFAULTS}.
 *
 * @param minScore detections scoring less are dropped; 0..1
 * @param rotation degrees searched either side of the training pose; 180 is any angle
 * @param mirror whether mirror images count too
 * @param minSize the shortest longer side of an object, in pixels; 0 takes each class's own
 * @param maxSize the longest; 0 takes each class's own
 * @param region only objects centred in this part of the frame are returned; null is the whole frame
 * @param maxCount the most detections a frame; the result says when this cut the list
 */
public record SearchOptions(
        double minScore,
        double rotation,
        boolean mirror,
        double minSize,
        double maxSize,
        @Nullable Box region,
        int maxCount) {

    public static final SearchOptions DEFAULTS = new SearchOptions(0.5, 0, false, 0, 0, null, 1000);

    public SearchOptions {
        require(minScore >= 0 && minScore <= 1, "the least score must be from 0 to 1, not " + minScore);
        require(rotation >= 0 && rotation <= 180, "rotation must be from 0 to 180 degrees, not " + rotation);
        require(minSize == 0 || minSize >= 16, "the smallest size must be 16 pixels or more, not " + minSize);
        require(
                maxSize == 0 || maxSize >= Math.max(16, minSize),
                "the largest size must be at least 16 pixels and the smallest size, not " + maxSize);
        require(region == null || region.area() > 0, "the search region has no area");
        require(maxCount >= 1, "the largest count must be 1 or more, not " + maxCount);
    }

    public SearchOptions withMinScore(double value) {
        return new SearchOptions(value, rotation, mirror, minSize, maxSize, region, maxCount);
    }

    public SearchOptions withRotation(double degrees) {
        return new SearchOptions(minScore, degrees, mirror, minSize, maxSize, region, maxCount);
    }

    public SearchOptions withMirror(boolean value) {
        return new SearchOptions(minScore, rotation, value, minSize, maxSize, region, maxCount);
    }

    public SearchOptions withSizes(double smallest, double largest) {
        return new SearchOptions(minScore, rotation, mirror, smallest, largest, region, maxCount);
    }

    public SearchOptions withRegion(@Nullable Box value) {
        return new SearchOptions(minScore, rotation, mirror, minSize, maxSize, value, maxCount);
    }

    public SearchOptions withMaxCount(int value) {
        return new SearchOptions(minScore, rotation, mirror, minSize, maxSize, region, value);
    }

    private static void require(boolean holds, String message) {
        if (!holds) {
            throw new IllegalArgumentException(message);
        }
    }
}
