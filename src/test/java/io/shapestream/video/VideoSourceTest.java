package io.shapestream.video;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class VideoSourceTest {

    @ParameterizedTest
    @CsvSource({
        "rtsp://admin:s3cret@cam.test:554/main, rtsp://cam.test:554/main",
        "RTSP://admin:s3@cr/et@cam.test/main, rtsp://cam.test/main",
        "http://cam.test/video.cgi?user=admin&pwd=s3cret, http://cam.test/video.cgi"
    })
    void keepsACamerasPasswordOutOfMessages(String address, String shown) {
        VideoSource camera = VideoSource.camera(address).orElseThrow();
        String given = camera.input().get(camera.input().size() - 1);

        assertThat(camera).hasToString(shown);
        assertThat(camera.redact(given + ": Connection refused")).isEqualTo(shown + ": Connection refused");
    }

    @ParameterizedTest
    @ValueSource(strings = {"-version", "concat:a.mp4|b.mp4", "photos/rtsp", "clip.mp4"})
    void anythingButACameraIsAPlainFile(String text) {
        assertThat(VideoSource.camera(text)).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"/dev/video0", "webcam:0", "rtsps://cam.test/main"})
    void webcamsAndAddressesAreLive(String text) {
        assertThat(VideoSource.camera(text).orElseThrow().live()).isTrue();
    }

    @Test
    void saysHowToGetFfmpeg(@TempDir Path folder) {
        assertThatThrownBy(() -> Ffmpeg.at(folder.resolve("ffmpeg").toString()))
                .isInstanceOf(IOException.class)
                .hasMessageContaining("video needs ffmpeg")
                .hasMessageContaining("apt install ffmpeg");
    }
}
