package io.shapestream.dataset;

import static io.shapestream.dataset.LabelFolder.MUG;
import static io.shapestream.dataset.LabelFolder.boxes;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.shapestream.geometry.Box;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class YoloReaderTest {
    private static final String LINE = "0 0.25 0.35 0.3 0.5\n";

    private final LabelFolder folder;

    YoloReaderTest(@TempDir Path root) {
        folder = new LabelFolder(root);
    }

    @Test
    void aValueJustOverOneIsClippedAndNoted() throws IOException {
        Dataset data = read("0 0.5 0.35 1.0004 0.5");

        assertThat(boxes(data)).containsExactly(new Box(0, 10, 200, 50));
        assertThat(data.notes()).singleElement().asString().contains("a.txt, line 1", "clipped");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            0 50 35 60 50             | not pixels
            1 0.25 0.35 0.3 0.5       | class 1 is not in
            0 0,25 0,35 0,3 0,5       | write decimals with a point
            0 0.25 0.35               | 4 numbers for a box
            """)
    void aLineThatMakesNoSenseIsRefusedWithTheCause(String line, String cause) {
        assertThatThrownBy(() -> read(LINE + line)).hasMessageContainingAll("a.txt, line 2", cause);
    }

    @Test
    void trainingAndScoringTakeTheirOwnSplits() throws IOException {
        Path train = folder.image("train/images/a.png");
        Path valid = folder.image("valid/images/b.png");
        folder.text("train/labels/a.txt", LINE);
        folder.text("valid/labels/b.txt", LINE);
        Path yaml = folder.text(
                "data.yaml", "path: /gone\ntrain: ../train/images\nval: ../valid/images\nnames:\n  0: mug\n");

        assertThat(Datasets.read(yaml).images()).extracting(LabelledImage::file).containsExactly(train);
        assertThat(Datasets.readForScoring(folder.root()).images())
                .extracting(LabelledImage::file)
                .containsExactly(valid);
        Dataset named = Datasets.read(folder.root().resolve("valid"));
        assertThat(named.images()).extracting(LabelledImage::file).containsExactly(valid);
        assertThat(named.categories()).containsExactly(new Dataset.Category(0, "mug"));
    }

    @Test
    void aSplitThatIsNotThereIsRefusedRatherThanReplaced() throws IOException {
        folder.image("images/train/a.png");
        folder.text("labels/train/a.txt", LINE);
        Path yaml = folder.text("data.yaml", "train: images/train\nval: images/val\nnames: [mug]\n");

        assertThatThrownBy(() -> Datasets.readForScoring(yaml)).hasMessageContainingAll("data.yaml", "images/val");
    }

    @Test
    void anEmptyFileIsBackgroundAndOneWithNoImageIsNamed() throws IOException {
        folder.image("b.png");
        folder.text("b.txt", "");
        folder.text("c.txt", LINE);

        Dataset data = read(LINE);

        assertThat(data.images()).hasSize(2);
        assertThat(boxes(data)).containsExactly(MUG);
        assertThat(data.notes()).singleElement().asString().contains("c.txt", "no image");
    }

    private Dataset read(String lines) throws IOException {
        folder.image("a.png");
        folder.text("classes.txt", "mug\n");
        folder.text("a.txt", lines);
        return folder.read();
    }
}
