package io.shapestream.pipeline;

import io.shapestream.detection.SearchOptions;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What to search for: the node's options, and the cameras that have their own. */
public record CameraOptions(SearchOptions defaults, Map<String, SearchOptions> cameras) {
    public CameraOptions {
        cameras = Map.copyOf(cameras);
    }

    public SearchOptions of(@Nullable String camera) {
        return camera == null ? defaults : cameras.getOrDefault(camera, defaults);
    }
}
