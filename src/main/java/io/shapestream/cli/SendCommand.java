package io.shapestream.cli;

import io.shapestream.kafka.FrameSender;
import io.shapestream.video.Ffmpeg;
import io.shapestream.video.VideoSource;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code shapestream send}: images, videos and cameras onto the frames topic. */
@Command(
        name = "send",
        description = "Stream images, a video or a camera to Kafka.",
        footerHeading = "%nExamples:%n",
        footer = {
            "  shapestream send --kafka localhost:9092 --camera dock --fps 5 photos/",
            "  shapestream send --kafka localhost:9092 --camera dock --loop clip.mp4",
            "  shapestream send --kafka localhost:9092 --camera desk --fps 10 webcam:0",
            "  shapestream send --kafka localhost:9092 --camera gate rtsp://camera.local/main"
        })
final class SendCommand implements Callable<Integer> {

    @Spec
    CommandSpec spec;

    @Parameters(
            paramLabel = "INPUT",
            arity = "1..*",
            description = "Images, folders of images and video files; or one camera: an rtsp:// or http:// address,"
                    + " /dev/video0 or webcam:NAME. Video needs ffmpeg.")
    List<String> inputs = new ArrayList<>();

    @Mixin
    ConnectionMixin connection = new ConnectionMixin();

    @Option(names = "--camera", paramLabel = "NAME", required = true, description = "The name that results carry.")
    String camera = "";

    @Option(
            names = "--fps",
            paramLabel = "N",
            converter = RateConverter.class,
            description = "Frames a second; a faster video or camera is thinned to it (default: images as fast as"
                    + " Kafka takes them, video at its own speed).")
    @Nullable
    Double fps;

    @Option(names = "--loop", description = "Start again after the last file, until stopped.")
    boolean loop;

    @Option(
            names = "--spread",
            description = "Use every partition, so that all nodes share this camera. Its results may change places.")
    boolean spread;

    @Override
    public Integer call() throws IOException, InterruptedException {
        if (camera.isBlank()) {
            throw new UsageException("--camera needs a name");
        }
        Optional<VideoSource> live = inputs.stream()
                .flatMap(input -> VideoSource.camera(input).stream())
                .findFirst();
        if (live.isPresent() && inputs.size() > 1) {
            throw new UsageException(live.get() + " is a camera and has no end, so it must be the only input");
        }
        Failures failures = new Failures(spec.commandLine().getErr());
        Inputs listed = Inputs.list(
                live.isPresent() ? List.of() : inputs.stream().map(Path::of).toList(), null);
        listed.problems().forEach(failures::report);
        boolean video = live.isPresent() || listed.files().stream().anyMatch(VideoSource::isVideoFile);
        Ffmpeg ffmpeg = video ? Ffmpeg.find() : null;

        try (FrameSender sender = FrameSender.open(connection.settings(Map.of()).kafka())) {
            Sending.Sink sink = spread
                    ? (frameId, image) -> sender.spread(camera, frameId, image)
                    : (frameId, image) -> sender.send(camera, frameId, image);
            Sending sending = new Sending(sink, fps, ffmpeg, failures);
            if (live.isPresent()) {
                sending.camera(live.get());
            } else {
                sending.files(listed.files(), loop);
            }
            sender.flush();
            failures.err().println("Sent " + sending.sent() + (sending.sent() == 1 ? " frame." : " frames."));
            return sending.anyFailed() || !listed.problems().isEmpty() ? Failures.INPUT_FAILED : 0;
        }
    }
}
