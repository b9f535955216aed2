package io.shapestream.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DetectCommandTest {
    @TempDir
    Path folder;

    @Test
    void resultsComeInOrderUnderThePathsAsGiven() throws IOException {
        List<String> ids = new ArrayList<>(List.of(folder + "//z.jpg"));
        Hooks.picture(folder.resolve("z.jpg"));
        for (int i = 10; i < 22; i++) {
            ids.add(Hooks.picture(folder.resolve("two words/" + i + ".png")).toString());
        }
        Files.writeString(folder.resolve("two words/Thumbs.db"), "stray");

        Run run = Run.of("detect", "--model", "swan", "--threads", 3, ids.get(0), folder.resolve("two words"));

        assertThat(run.code()).isZero();
        assertThat(run.err()).isEmpty();
        assertThat(run.each("id")).isEqualTo(ids);
        assertThat(run.each("status")).containsOnly("ok");
    }

    @Test
    void aBadOrMissingImageFailsAloneAndTheExitCodeSaysSo() throws IOException {
        Path bad = Files.writeString(folder.resolve("bad.jpg"), "not a picture");
        Path missing = folder.resolve("missing.jpg");

        Run run = Run.of("detect", "--model", "swan", bad, missing, Hooks.picture(folder.resolve("good.jpg")));

        assertThat(run.code()).isEqualTo(1);
        assertThat(run.each("status")).containsExactly("failed", "failed", "ok");
        assertThat(run.err()).contains(bad.toString(), missing.toString()).hasLineCount(2);
    }

    @Test
    void aFolderWithNoImagesIsNotASuccess() {
        Run run = Run.of("detect", "--model", "swan", folder);

        assertThat(run.code()).isEqualTo(1);
        assertThat(run.err()).contains("no images");
    }

    @Test
    void explainAddsTheStagesToTheResultAndThePictures() throws IOException {
        Path drawn = folder.resolve("drawn");

        Run run = Run.of(
                "detect", "--model", "swan", "--explain", "--draw", drawn, Hooks.picture(folder.resolve("a.jpg")));

        assertThat(run.results().get(0).has("explanation")).isTrue();
        assertThat(drawn.resolve("a.png")).isNotEmptyFile();
        assertThat(drawn.resolve("a.stages").toFile().list()).contains("1-contours.png", "4-regions.png");
    }

    @Test
    void drawRefusesToOverwriteAnInputBeforeItStarts() throws IOException {
        Hooks.picture(folder.resolve("a.jpg"));
        Hooks.picture(folder.resolve("b.png"));

        Run run = Run.of("detect", "--model", "swan", "--draw", folder, folder);

        assertThat(run.code()).isEqualTo(2);
        assertThat(folder.toFile().list()).containsOnly("a.jpg", "b.png");
    }

    @Test
    void aClosedPipeEndsTheRunQuietly() throws IOException {
        assertThat(detectInto("Broken pipe")).isEqualTo(new Run(0, "", ""));
    }

    @Test
    void aFullDiskIsAnError() throws IOException {
        Run run = detectInto("No space left on device");

        assertThat(run.code()).isEqualTo(1);
        assertThat(run.err()).contains("No space left").hasLineCount(1);
    }

    private Run detectInto(String failure) throws IOException {
        OutputStream failing = new OutputStream() {
            @Override
            public void write(int value) throws IOException {
                throw new IOException(failure);
            }
        };
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        int code = ShapeStream.run(
                failing, err, Run.words("detect", "--model", "swan", Hooks.picture(folder.resolve("a.png"))));
        return new Run(code, "", err.toString(UTF_8));
    }
}
