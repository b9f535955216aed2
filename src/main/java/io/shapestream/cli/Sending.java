package io.shapestream.cli;

import static java.util.Objects.requireNonNull;

import io.shapestream.image.FileBytes;
import io.shapestream.image.ImageDecoder;
import io.shapestream.video.CameraWatch;
import io.shapestream.video.Ffmpeg;
import io.shapestream.video.Pace;
import io.shapestream.video.VideoFrames;
import io.shapestream.video.VideoSource;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One run of {@code send}. An input that cannot be read is reported and passed over; a fault of Kafka ends the run. */
final class Sending {

    /** Where frames go. */
    interface Sink {
        void send(String frameId, byte[] image) throws IOException;
    }

    private final Sink sink;
    private final @Nullable Double fps;
    private final @Nullable Ffmpeg ffmpeg;
    private final Failures failures;
    private final Pace pace;
    private final Set<Path> failed = new HashSet<>();
    private long sent;

    /** {@code ffmpeg} is needed only for video. */
    Sending(Sink sink, @Nullable Double fps, @Nullable Ffmpeg ffmpeg, Failures failures) {
        this.sink = sink;
        this.fps = fps;
        this.ffmpeg = ffmpeg;
        this.failures = failures;
        this.pace = new Pace(fps == null ? Double.POSITIVE_INFINITY : fps);
    }

    long sent() {
        return sent;
    }

    boolean anyFailed() {
        return !failed.isEmpty();
    }

    void files(List<Path> files, boolean loop) throws IOException, InterruptedException {
        long before;
        do {
            before = sent;
            for (Path file : files) {
                if (VideoSource.isVideoFile(file)) {
                    video(file);
                } else {
                    image(file);
                }
            }
        } while (loop && sent > before);
    }

    /** A camera sets its own pace: waiting here would only make its frames stale. */
    void camera(VideoSource source) throws IOException, InterruptedException {
        try (CameraWatch watch = new CameraWatch(source, () -> open(source))) {
            for (byte[] frame = watch.next(); frame != null; frame = watch.next()) {
                sink.send(Long.toString(sent++), frame);
            }
        }
    }

    private void image(Path file) throws IOException, InterruptedException {
        byte[] bytes;
        try {
            bytes = FileBytes.read(file, ImageDecoder.MAX_BYTES);
        } catch (IOException e) {
            report(file, e);
            return;
        }
        send(file.toString(), bytes);
    }

    private void video(Path file) throws IOException, InterruptedException {
        try (VideoFrames frames = open(VideoSource.file(file))) {
            long number = 0;
            for (byte[] frame = next(frames, file); frame != null; frame = next(frames, file)) {
                send(file + "#" + number++, frame);
            }
        }
    }

    private byte @Nullable [] next(VideoFrames frames, Path file) {
        try {
            return frames.next();
        } catch (IOException e) {
            report(file, e);
            return null;
        }
    }

    private VideoFrames open(VideoSource source) throws IOException {
        return fps == null
                ? requireNonNull(ffmpeg).play(source)
                : requireNonNull(ffmpeg).sample(source, fps);
    }

    private void send(String frameId, byte[] image) throws IOException, InterruptedException {
        pace.await();
        sink.send(frameId, image);
        sent++;
    }

    private void report(Path file, IOException cause) {
        if (failed.add(file)) {
            failures.report(Failures.describe(file.toString(), cause));
        }
    }
}
