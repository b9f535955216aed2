package io.shapestream.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** {@code train}, and the commands that use what it wrote. */
class TeachingCommandsTest {
    @TempDir
    static Path folder;

    private static Path labels;
    private static Path model;
    private static Run training;

    @BeforeAll
    static void train() throws IOException {
        labels = Hooks.labelled(folder.resolve("data"));
        model = folder.resolve("models/hook.shape");
        training = Run.of("train", "--data", labels, "--class", "hook", "--out", model);
    }

    @Test
    void trainSaysWhatItReadAndWroteOnStandardError() {
        assertThat(training.code()).as(training.err()).isZero();
        assertThat(training.out()).isEmpty();
        assertThat(training.err()).containsSubsequence("Read " + labels, "8 images", "Wrote " + model);
    }

    @Test
    void detectFindsTheLearnedClassInANewPicture() throws IOException {
        assertFindsTheHook(model);
    }

    @Test
    void aDrawingTeachesAClass() throws IOException {
        Path out = folder.resolve("drawn.shape");

        Run.of("train", "--drawing", Hooks.picture(folder.resolve("drawing.png")), "--class", "hook", "--out", out);

        assertFindsTheHook(out);
    }

    @Test
    void aPhotoWithARoughBoxTeachesAClass() throws IOException {
        Path out = folder.resolve("photo.shape");

        Run.of(
                "train",
                "--image",
                Hooks.picture(folder.resolve("photo.jpg")),
                "--box",
                "64,39,112,122",
                "--class",
                "hook",
                "--out",
                out);

        assertFindsTheHook(out);
    }

    @Test
    void evalSavesResultsUnderTheDatasOwnIds() throws IOException {
        Path saved = folder.resolve("found.json");
        Path report = folder.resolve("report.html");

        Run run = Run.of("eval", "--model", model, "--data", labels, "--save-results", saved, "--report", report);

        assertThat(run.code()).isZero();
        assertThat(run.out()).contains("hook", "AP");
        JsonNode results = new ObjectMapper().readTree(saved.toFile());
        assertThat(results.findValuesAsText("category_id")).containsOnly("7");
        assertThat(results.findValuesAsText("image_id")).contains("100", "107");
        assertThat(report).content().contains("hook");
    }

    @Test
    void inspectDescribesAndDrawsTheClass() {
        Path picture = folder.resolve("parts.png");

        Run run = Run.of("inspect", model, "--out", picture);

        assertThat(run.out()).contains("hook", "8 examples (boxes)");
        assertThat(picture).isNotEmptyFile();
    }

    @Test
    void noOutputReplacesTheLabelsAnImageOrTheModel() {
        for (Run run : new Run[] {
            Run.of("train", "--data", labels, "--out", labels),
            Run.of("train", "--data", labels, "--out", labels.resolveSibling("100.png")),
            Run.of("eval", "--model", model, "--data", labels, "--save-results", labels),
            Run.of("eval", "--model", model, "--data", labels, "--report", model),
            Run.of("inspect", model, "--out", model)
        }) {
            assertThat(run.code()).isEqualTo(2);
            assertThat(run.err()).contains("would overwrite the input");
        }
    }

    @Test
    void anUnknownClassIsAnsweredWithTheKnownOnes() {
        Run run = Run.of("train", "--data", labels, "--class", "hok", "--out", folder.resolve("none.shape"));

        assertThat(run.code()).isEqualTo(2);
        assertThat(run.err()).contains("no class hok", "hook");
    }

    @Test
    void aDamagedModelIsRefusedByName() throws IOException {
        byte[] bytes = Files.readAllBytes(model);
        bytes[bytes.length / 2] ^= 1;
        Path damaged = Files.write(folder.resolve("damaged.shape"), bytes);

        Run run = Run.of("detect", "--model", damaged, labels.getParent());

        assertThat(run.code()).isEqualTo(1);
        assertThat(run.err()).contains("damaged.shape").hasLineCount(1);
    }

    @Test
    void readyContourMapsStandInForTheImages() throws IOException {
        Path maps = folder.resolve("maps");
        Path out = folder.resolve("supplied.shape");
        String pattern = maps + "/{name}.png";
        Path image = labels.resolveSibling("100.png");
        Path unmapped = Hooks.picture(folder.resolve("unmapped.png"));
        Run.of("contours", "--out", maps, labels.getParent());
        Run.of("train", "--data", labels, "--contour-maps", pattern, "--out", out);

        Run run = Run.of("detect", "--model", out, "--contour-maps", pattern, image, unmapped);

        assertThat(run.each("id")).containsExactly(image.toString(), unmapped.toString());
        assertThat(run.results().get(0).at("/detections/0/class").asText()).isEqualTo("hook");
        assertThat(run.err()).contains("unmapped.png is missing");
        assertThat(Run.of("detect", "--model", model, "--contour-maps", pattern, image)
                        .err())
                .contains("finds its own contours");
    }

    private static void assertFindsTheHook(Path learned) throws IOException {
        Run run = Run.of("detect", "--model", learned, Hooks.picture(folder.resolve("new.jpg"), Hooks.at(120, 30)));

        assertThat(run.code()).as(run.err()).isZero();
        JsonNode best = run.results().get(0).at("/detections/0");
        assertThat(best.path("class").asText()).isEqualTo("hook");
        assertThat(best.at("/box/x").asDouble()).isCloseTo(120, within(12.0));
        assertThat(best.at("/box/y").asDouble()).isCloseTo(30, within(12.0));
    }
}
