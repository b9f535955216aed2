package io.shapestream.load;

import static io.shapestream.load.Report.format;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;

/** {@code detect} on a long folder of the bench's images. It stands still between measurements, and so stays warm. */
final class DetectProcess implements AutoCloseable {
    private static final int IMAGES_A_CORE = 15_000;

    private final Child child;
    private final BufferedReader results;

    DetectProcess(Bench bench) throws IOException {
        Path folder = Files.createDirectories(bench.cluster().folder().resolve("images"));
        List<byte[]> images = bench.images();
        for (int i = 0; i < IMAGES_A_CORE * Runtime.getRuntime().availableProcessors(); i++) {
            Path file = folder.resolve(format("%07d.jpg", i));
            if (i < images.size()) {
                Files.write(file, images.get(i));
            } else {
                Files.createLink(file, folder.resolve(format("%07d.jpg", i % images.size())));
            }
        }
        child = bench.cluster().run(List.of("detect", folder.toString()));
        results = child.process().inputReader(UTF_8);
    }

    /** Lets it run for this long, and returns its frames a second. */
    double rate(Duration time) throws IOException, InterruptedException {
        child.thaw();
        do { // what it wrote while it was being stopped does not count
            awaitResult();
        } while (results.ready());
        long start = System.nanoTime();
        int frames = 0;
        for (; System.nanoTime() - start < time.toNanos(); frames++) {
            awaitResult();
        }
        double rate = frames * 1e9 / (System.nanoTime() - start);
        child.freeze();
        return rate;
    }

    /** The same, while other processes stand still: even idle, a node and a broker take some of the cores. */
    double rateWithout(List<Child> others, Duration time) throws IOException, InterruptedException {
        for (Child other : others) {
            other.freeze();
        }
        try {
            return rate(time);
        } finally {
            for (Child other : others) {
                other.thaw();
            }
        }
    }

    @Override
    public void close() {
        child.kill();
    }

    private void awaitResult() throws IOException {
        if (results.readLine() == null) {
            throw new IOException("detect ended early:\n" + child.log());
        }
    }
}
