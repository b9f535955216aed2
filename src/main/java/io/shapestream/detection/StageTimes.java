package io.shapestream.detection;

/** Milliseconds of computing in each stage. */
public record StageTimes(double contours, double encoding, double evidence, double verification) {
    static double millisSince(long nanoTime) {
        return (System.nanoTime() - nanoTime) / 1e6;
    }
}
