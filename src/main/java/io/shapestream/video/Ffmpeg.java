package io.shapestream.video;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;

/** The user's ffmpeg, which turns any video into a run of JPEG files. */
public final class Ffmpeg {

    private final String program;
    private final String syncOption;

    private Ffmpeg(String program, String syncOption) {
        this.program = program;
        this.syncOption = syncOption;
    }

    /** The program that the variable FFMPEG names, or else ffmpeg on the PATH. */
    public static Ffmpeg find() throws IOException {
        return at(Objects.requireNonNullElse(System.getenv("FFMPEG"), "ffmpeg"));
    }

    static Ffmpeg at(String program) throws IOException {
        Process help;
        try {
            help = new ProcessBuilder(program, "-hide_banner", "-h", "long")
                    .redirectErrorStream(true)
                    .start();
        } catch (IOException e) {
            throw new IOException(
                    "video needs ffmpeg, but '" + program + "' cannot be started. Install it (apt install ffmpeg, brew"
                            + " install ffmpeg or winget install ffmpeg), or set FFMPEG to its path",
                    e);
        }
        try (InputStream text = help.getInputStream()) {
            // ffmpeg 5.1 renamed the option.
            return new Ffmpeg(
                    program, new String(text.readAllBytes(), UTF_8).contains("-fps_mode") ? "-fps_mode" : "-vsync");
        }
    }

    /** Every frame, as fast as the caller reads. */
    public VideoFrames open(VideoSource source) throws IOException {
        return start(source, List.of(), "");
    }

    /** Every frame, at the speed that it was recorded. */
    public VideoFrames play(VideoSource source) throws IOException {
        return start(source, source.live() ? List.of() : List.of("-re"), "");
    }

    /** At most {@code fps} frames from each second of the video. No frame is ever repeated to make up the number. */
    public VideoFrames sample(VideoSource source, double fps) throws IOException {
        String firstOfEachTick = String.format(
                Locale.ROOT,
                "select='isnan(prev_selected_t)+not(eq(floor(t*%1$f+0.001),floor(prev_selected_t*%1$f+0.001)))',",
                fps);
        return start(source, List.of(), firstOfEachTick);
    }

    private VideoFrames start(VideoSource source, List<String> inputOptions, String selection) throws IOException {
        List<String> command = new ArrayList<>(List.of(program, "-hide_banner", "-nostdin", "-loglevel", "error"));
        command.addAll(inputOptions);
        command.addAll(source.input());
        // Shapes need square pixels, and JPEG has one colour matrix whatever the video's is.
        command.addAll(List.of("-an", "-sn", "-vf", selection + "scale=iw*sar:ih:out_color_matrix=bt601,setsar=1"));
        command.addAll(List.of(syncOption, "vfr", "-pix_fmt", "yuvj420p", "-q:v", "3", "-f", "mpjpeg", "pipe:1"));
        return new VideoFrames(source, new ProcessBuilder(command).start());
    }
}
