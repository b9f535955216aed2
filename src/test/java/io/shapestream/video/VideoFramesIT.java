package io.shapestream.video;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.sun.net.httpserver.HttpServer;
import io.shapestream.image.ImageDecoder;
import io.shapestream.image.ImageSize;
import java.io.IOException;
import java.io.OutputStream;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class VideoFramesIT {

    private static Ffmpeg ffmpeg;

    @TempDir
    Path folder;

    @BeforeAll
    static void findFfmpeg() throws IOException {
        ffmpeg = Ffmpeg.at(Programs.require("ffmpeg").toString());
    }

    @Test
    void readsEveryFrameWhateverTheFileIsCalled() throws Exception {
        Path video = Programs.video(folder.resolve("-i a b %d.mkv"), 12);

        List<byte[]> frames = readAll(ffmpeg.open(VideoSource.file(video)));

        assertThat(frames).hasSize(12);
        assertThat(ImageDecoder.size(frames.get(11))).isEqualTo(new ImageSize(160, 120));
    }

    @ParameterizedTest
    @CsvSource({"5, 10", "2.5, 5", "10, 20", "100, 20"})
    void samplingThinsButNeverRepeats(double fps, int expected) throws Exception {
        VideoSource twoSeconds = VideoSource.file(Programs.video(folder.resolve("clip.avi"), 20));

        assertThat(readAll(ffmpeg.sample(twoSeconds, fps))).hasSize(expected);
    }

    @Test
    void stretchesOblongPixelsSoThatShapesAreTrue() throws Exception {
        Path video = Programs.video(folder.resolve("wide.mkv"), 1, "-vf", "setsar=2");

        assertThat(ImageDecoder.size(
                        readAll(ffmpeg.open(VideoSource.file(video))).get(0)))
                .isEqualTo(new ImageSize(320, 120));
    }

    @Test
    void namesAFileThatIsNoVideo() throws Exception {
        Path file = Files.writeString(folder.resolve("notes.mp4"), "not a video");

        assertThatThrownBy(() -> readAll(ffmpeg.open(VideoSource.file(file))))
                .hasMessageStartingWith(file + ": cannot be read as video: ");
    }

    @Test
    void aFileCutShortGivesItsFramesAndThenAnError() throws Exception {
        Path video = Programs.video(folder.resolve("cut.mkv"), 30, "-c:v", "mjpeg");
        byte[] whole = Files.readAllBytes(video);
        Files.write(video, Arrays.copyOf(whole, whole.length / 2));

        VideoFrames frames = ffmpeg.open(VideoSource.file(video));

        assertThat(frames.next()).isNotEmpty();
        assertThatThrownBy(() -> readAll(frames)).hasMessageContaining("damaged or cut short");
    }

    @Test
    void reconnectsToACameraThatDropsButNotToOneThatNeverAnswered() throws Exception {
        byte[] fiveFrames = Files.readAllBytes(Programs.video(folder.resolve("five"), 5, "-f", "mpjpeg"));
        AtomicInteger visits = new AtomicInteger();
        HttpServer server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        server.createContext("/camera", exchange -> {
            boolean down = visits.incrementAndGet() == 2;
            exchange.sendResponseHeaders(down ? 503 : 200, 0);
            try (OutputStream body = exchange.getResponseBody()) {
                body.write(down ? new byte[0] : fiveFrames);
            }
        });
        server.start();
        String address = "http://127.0.0.1:" + server.getAddress().getPort();
        try (CameraWatch camera = watch(address + "/camera");
                CameraWatch mistyped = watch(address + "/other")) {
            for (int i = 0; i < 8; i++) {
                assertThat(camera.next()).isNotEmpty();
            }
            assertThat(visits).hasValue(3);
            assertThatThrownBy(mistyped::next).hasMessageContaining("404");
        } finally {
            server.stop(0);
        }
    }

    private static CameraWatch watch(String address) throws IOException {
        VideoSource camera = VideoSource.camera(address).orElseThrow();
        return new CameraWatch(camera, () -> ffmpeg.play(camera));
    }

    private static List<byte[]> readAll(VideoFrames frames) throws IOException {
        try (frames) {
            List<byte[]> all = new ArrayList<>();
            for (byte[] frame = frames.next(); frame != null; frame = frames.next()) {
                all.add(frame);
            }
            return all;
        }
    }
}
