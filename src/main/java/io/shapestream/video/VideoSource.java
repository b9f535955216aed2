package io.shapestream.video;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A video file, a webcam or a network camera, and how to name it to ffmpeg so that it is never read as an option. */
public final class VideoSource {

    private static final Pattern VIDEO_NAME = Pattern.compile(
            "(?is).*\\.(mp4|m4v|mov|mkv|webm|avi|mpe?g|m2ts|mts|ts|wmv|flv|ogv|3gp|mjpe?g|h26[45]|y4m)");
    private static final Pattern ADDRESS = Pattern.compile("(?is)(rtsps?|rtmps?|https?)(://.+)");
    private static final Pattern WEBCAM = Pattern.compile("(?s)webcam:(.+)|(/dev/(?:video\\d+|v4l/.+))");
    /** A user and password, or a query, either of which can hold a camera's secret. */
    private static final Pattern SECRETS = Pattern.compile("(?<=://)\\S*@|\\?\\S*");

    private final String name;
    private final List<String> input;
    private final boolean live;

    private VideoSource(String name, boolean live, String... input) {
        this.name = name;
        this.input = List.of(input);
        this.live = live;
    }

    /** Whether the file's name ends as a video's does. */
    public static boolean isVideoFile(Path file) {
        return VIDEO_NAME.matcher(file.toString()).matches();
    }

    public static VideoSource file(Path file) {
        // A playlist under a video's name must not make ffmpeg open network addresses.
        return new VideoSource(
                file.toString(), false, "-protocol_whitelist", "file", "-i", "file:" + file.toAbsolutePath());
    }

    /** The camera that this text names: an RTSP, RTMP or HTTP address, /dev/videoN or webcam:NAME. */
    public static Optional<VideoSource> camera(String text) {
        Matcher address = ADDRESS.matcher(text);
        if (address.matches()) {
            String url = address.group(1).toLowerCase(Locale.ROOT) + address.group(2);
            String name = SECRETS.matcher(url).replaceAll("");
            // UDP, ffmpeg's first choice, smears frames whenever a packet is lost.
            return Optional.of(
                    url.startsWith("rtsp")
                            ? new VideoSource(name, true, "-rtsp_flags", "prefer_tcp", "-i", url)
                            : new VideoSource(name, true, "-i", url));
        }
        Matcher webcam = WEBCAM.matcher(text);
        return webcam.matches()
                ? Optional.of(webcam(text, webcam.group(webcam.group(1) == null ? 2 : 1)))
                : Optional.empty();
    }

    private static VideoSource webcam(String name, String device) {
        String system = System.getProperty("os.name");
        if (system.startsWith("Windows")) {
            return new VideoSource(name, true, "-f", "dshow", "-i", "video=" + device);
        }
        if (system.startsWith("Mac")) {
            return new VideoSource(name, true, "-f", "avfoundation", "-framerate", "30", "-i", device + ":none");
        }
        return new VideoSource(name, true, "-f", "v4l2", "-i", device.startsWith("/") ? device : "/dev/video" + device);
    }

    /** Whether it is a camera, which has no end and can drop out. */
    public boolean live() {
        return live;
    }

    List<String> input() {
        return input;
    }

    /** One of ffmpeg's messages, without the secrets of any address that it repeats. */
    String redact(String message) {
        return SECRETS.matcher(message.replace(input.get(input.size() - 1), name))
                .replaceAll("");
    }

    /** Safe to show: an address comes without its password and query. */
    @Override
    public String toString() {
        return name;
    }
}
