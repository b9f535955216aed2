package io.shapestream.cli;

import io.shapestream.cli.FrameSearch.Outcome;
import io.shapestream.detection.FrameResult.Origin;
import io.shapestream.video.Ffmpeg;
import io.shapestream.video.VideoFrames;
import io.shapestream.video.VideoSource;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** One run of {@code detect}: feeds images and video frames to the threads, and prints their results in order. */
final class DetectRun implements AutoCloseable {
    private final FrameSearch search;
    private final PrintWriter out;
    private final Tally tally;
    private final InOrder work;

    DetectRun(FrameSearch search, int threads, PrintWriter out, Tally tally) {
        this.search = search;
        this.out = out;
        this.tally = tally;
        this.work = new InOrder(threads);
    }

    void add(String id, Path file, @Nullable Drawing drawing) throws IOException {
        if (VideoSource.isVideoFile(file)) {
            addVideo(id, file, drawing);
        } else {
            work.add(() -> search.image(id, file, drawing), this::print);
        }
        work.then(tally::count);
    }

    void finish() throws IOException {
        work.finish();
    }

    @Override
    public void close() {
        work.close();
    }

    private void addVideo(String id, Path file, @Nullable Drawing drawing) throws IOException {
        VideoFrames frames;
        try {
            frames = Ffmpeg.find().open(VideoSource.file(file));
        } catch (IOException e) {
            addFailure(id, e);
            return;
        }
        try (frames) {
            long count = 0;
            for (byte[] jpeg = next(id, frames); jpeg != null; jpeg = next(id, frames)) {
                byte[] frame = jpeg;
                long number = count++;
                Drawing frameDrawing = drawing == null ? null : drawing.ofFrame(number);
                work.add(() -> search.videoFrame(id, number, frame, frameDrawing), outcome -> {
                    print(outcome);
                    tally.within("frame " + number);
                });
            }
        }
    }

    /** Null at the end, and at damage, which gets a failed result after those of the good frames. */
    private byte @Nullable [] next(String id, VideoFrames frames) throws IOException {
        try {
            return frames.next();
        } catch (IOException e) {
            addFailure(id, e);
            return null;
        }
    }

    private void addFailure(String id, IOException cause) throws IOException {
        work.then(() -> print(search.failed(Origin.of(id), cause)));
    }

    private void print(Outcome outcome) {
        out.println(outcome.json());
        String problem = outcome.problem();
        if (problem != null) {
            tally.fail(problem);
        }
    }
}
