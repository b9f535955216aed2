package io.shapestream.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ContoursCommandTest {
    @TempDir
    Path folder;

    @Test
    void savesAThinGreyMapOfTheSameSize() throws IOException {
        Run run = Run.of("contours", "--out", folder.resolve("new/maps"), Hooks.picture(folder.resolve("a.jpg")));

        assertThat(run).isEqualTo(new Run(0, "", ""));
        BufferedImage map = ImageIO.read(folder.resolve("new/maps/a.png").toFile());
        assertThat(map.getType()).isEqualTo(BufferedImage.TYPE_BYTE_GRAY);
        assertThat(map.getWidth()).isEqualTo(Hooks.WIDTH);
        int[] values = map.getRaster().getPixels(0, 0, Hooks.WIDTH, Hooks.HEIGHT, (int[]) null);
        // The hook's outline is 555 pixels long.
        assertThat(Arrays.stream(values).filter(value -> value > 60).count()).isBetween(400L, 750L);
    }

    @Test
    void inputsOfOneNameAllGetAFile() throws IOException {
        for (String name : new String[] {"a.jpg", "a.png", "b/A.png", "b/a-2.png"}) {
            Hooks.picture(folder.resolve("in").resolve(name));
        }

        Run run = Run.of("contours", "--out", folder.resolve("out"), folder.resolve("in"));

        assertThat(folder.resolve("out").toFile().list()).containsOnly("a.png", "a-2.png", "a-3.png", "A-4.png");
        assertThat(run.err()).contains("a.png is saved as a-3");
    }

    @Test
    void neverOverwritesAnInputEvenThroughALink() throws IOException {
        Path input = Hooks.picture(folder.resolve("in/a.png"));
        byte[] before = Files.readAllBytes(input);
        Path link = Files.createSymbolicLink(folder.resolve("link"), input.getParent());

        Run run = Run.of("contours", "--out", link, input);

        assertThat(run.code()).isEqualTo(2);
        assertThat(run.err()).contains("would overwrite the input");
        assertThat(input).hasBinaryContent(before);
    }

    @Test
    void aSecondRunDoesNotReadTheFirstOnesOutput() throws IOException {
        Hooks.picture(folder.resolve("a.jpg"));

        Run.of("contours", "--out", folder.resolve("maps"), folder);
        Run second = Run.of("contours", "--out", folder.resolve("maps"), folder);

        assertThat(second.code()).isZero();
        assertThat(folder.resolve("maps").toFile().list()).containsOnly("a.png");
    }

    @Test
    void aBadImageIsNamedAndTheRestAreDone() throws IOException {
        Path bad = Files.writeString(folder.resolve("bad.jpg"), "not a picture");

        Run run = Run.of("contours", "--out", folder.resolve("maps"), bad, Hooks.picture(folder.resolve("good.jpg")));

        assertThat(run.code()).isEqualTo(1);
        assertThat(run.err()).contains(bad.toString()).hasLineCount(1);
        assertThat(folder.resolve("maps").toFile().list()).containsOnly("good.png");
    }
}
