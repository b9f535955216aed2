package io.shapestream.speed;

import com.sun.management.ThreadMXBean;
import io.shapestream.detection.Detector;
import io.shapestream.detection.SearchOptions;
import io.shapestream.detection.StageTimes;
import io.shapestream.image.ImageDecoder;
import io.shapestream.image.Picture;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;

/** Image files' bytes, to be decoded and searched on the calling thread. */
record Workload(Detector detector, SearchOptions options, List<byte[]> files) {
    private static final ThreadMXBean THREADS = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    private static final int ROUNDS = 3;

    /** Warm means that a round left the compiler this little to do, as a share of the round's time. */
    private static final double SETTLED = 0.01;

    private static final long LONGEST_WARM_UP_NANOS = 20_000_000_000L;

    /** Means for one frame. Times are in milliseconds. */
    record Cost(double millis, double decoding, StageTimes stages, double garbageMegabytes) {
        String shares() {
            return String.format(
                    Locale.ROOT,
                    "decoding %.1f ms (%.0f%%), contours %.1f (%.0f%%), encoding %.1f (%.0f%%), evidence %.1f (%.0f%%),"
                            + " verification %.1f (%.0f%%)",
                    decoding,
                    100 * decoding / millis,
                    stages.contours(),
                    100 * stages.contours() / millis,
                    stages.encoding(),
                    100 * stages.encoding() / millis,
                    stages.evidence(),
                    100 * stages.evidence() / millis,
                    stages.verification(),
                    100 * stages.verification() / millis);
        }
    }

    Workload on(List<byte[]> otherFiles) {
        return new Workload(detector, options, otherFiles);
    }

    Workload with(SearchOptions otherOptions) {
        return new Workload(detector, otherOptions, files);
    }

    /** Runs until the compiler has been idle for two rounds. */
    void warmUp() throws IOException {
        long deadline = System.nanoTime() + LONGEST_WARM_UP_NANOS;
        for (int idle = 0; idle < 2 && System.nanoTime() < deadline; ) {
            long before = ManagementFactory.getCompilationMXBean().getTotalCompilationTime();
            double millis = round().millis() * files.size();
            long compiling = ManagementFactory.getCompilationMXBean().getTotalCompilationTime() - before;
            idle = compiling <= SETTLED * millis ? idle + 1 : 0;
        }
    }

    /** The median of a few warm rounds. */
    Cost measure() throws IOException {
        warmUp();
        List<Cost> costs = new ArrayList<>();
        for (int i = 0; i < ROUNDS; i++) {
            costs.add(round());
        }
        costs.sort(Comparator.comparingDouble(Cost::millis));
        return costs.get(ROUNDS / 2);
    }

    Cost round() throws IOException {
        double[] stages = new double[4];
        long decoding = 0;
        long bytesBefore = THREADS.getCurrentThreadAllocatedBytes();
        long start = System.nanoTime();
        for (byte[] file : files) {
            decoding -= System.nanoTime();
            Picture picture = ImageDecoder.decode(file);
            decoding += System.nanoTime();
            StageTimes times = detector.detect(picture, options).times();
            stages[0] += times.contours() / files.size();
            stages[1] += times.encoding() / files.size();
            stages[2] += times.evidence() / files.size();
            stages[3] += times.verification() / files.size();
        }
        double millions = 1e6 * files.size();
        return new Cost(
                (System.nanoTime() - start) / millions,
                decoding / millions,
                new StageTimes(stages[0], stages[1], stages[2], stages[3]),
                (THREADS.getCurrentThreadAllocatedBytes() - bytesBefore) / millions);
    }
}
