package io.shapestream.pipeline;

import java.time.Duration;
import java.util.Map;

/**
 * How much the pipeline takes on at once.
 *
 * @param threads the threads that compute, shared by all stages
 * @param instances of each stage's verticle, each working on one frame at a time; a stage left out has one a thread
 * @param maxFrames in progress at once, from Kafka and HTTP together
 * @param maxBytes the memory that those frames may need; one frame alone is always taken
 * @param stageDeadline how long a stage may compute on one frame before the frame fails
 * @param warmUp the longest that a node practises before it takes work from other nodes
 */
public record PipelineSettings(
        int threads,
        Map<Stage, Integer> instances,
        int maxFrames,
        long maxBytes,
        Duration stageDeadline,
        Duration warmUp) {

    public PipelineSettings {
        instances = Map.copyOf(instances);
    }

    /** The defaults for this many threads and this process's heap. */
    public static PipelineSettings forThreads(int threads) {
        return new PipelineSettings(
                threads,
                Map.of(),
                Math.max(32, 8 * threads),
                Runtime.getRuntime().maxMemory() / 2,
                Duration.ofSeconds(30),
                Duration.ofSeconds(10));
    }

    public int instancesOf(Stage stage) {
        return instances.getOrDefault(stage, threads);
    }
}
