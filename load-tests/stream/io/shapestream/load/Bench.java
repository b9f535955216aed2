package io.shapestream.load;

import java.time.Duration;
import java.util.List;

/**
 * What every scenario gets.
 *
 * @param scale multiplies every duration and count; below 1 it gives a trial whose figures mean little
 */
record Bench(Cluster cluster, List<byte[]> images, double scale, Report report) {
    static final int PARTITIONS = 12;

    /** Long enough for the JIT compiler to finish while it shares the cores with the work. */
    Duration warmUp() {
        return seconds(30);
    }

    Duration seconds(double full) {
        return Duration.ofMillis((long) (1000 * full * scale));
    }

    /** The frames that take this long at this rate, in whole rounds of the cameras. */
    int frames(double perSecond, double seconds) {
        int round = 2 * PARTITIONS;
        return round * (int) Math.max(2, Math.round(perSecond * seconds * scale / round));
    }
}
