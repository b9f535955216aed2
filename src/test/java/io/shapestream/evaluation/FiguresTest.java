package io.shapestream.evaluation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.shapestream.evaluation.Figures.Section;
import io.shapestream.training.Progress;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FiguresTest {
    @Test
    void aClassIsLearnedAndFoundUprightAndTurned(@TempDir Path data) throws Exception {
        Path split = Files.createDirectories(data.resolve("ethz/split2"));
        Anvils.labelled(split, "train", 6);
        Anvils.labelled(split, "test", 4);
        Figures figures = new Figures(data, List.of(), 2, Progress.SILENT);

        assertThat(figures.run(Section.ETHZ))
                .startsWith("## ETHZ, learned from outlines (splits 2)")
                .containsPattern("\\| anvil \\| 1.000 \\| +100.0% ");
        assertThat(figures.run(Section.TURNED))
                .containsPattern("\\| turned +\\| 1.000 ")
                .contains("Loss of mean AP: 0.000");
    }

    @Test
    void missingDataIsNamedBeforeAnythingIsTrained(@TempDir Path data) throws IOException {
        Files.createDirectories(data.resolve("ethz/split2"));
        Figures figures = new Figures(data, List.of(1), 1, Progress.SILENT);

        assertThatThrownBy(() -> figures.check(Section.KO8)).hasMessageEndingWith("ko8: no such folder");
        assertThatThrownBy(() -> figures.check(Section.ETHZ)).hasMessageContaining("the splits [2], and none of [1]");
    }
}
