package io.shapestream.cli;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class UsageTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
                    detcet a.jpg                                              | Did you mean detect
                    detect                                                    | IMAGE_DIR_OR_VIDEO
                    detect --modle swan a.jpg                                 | Did you mean --model
                    detect --min-score 50 a.jpg                               | from 0 to 1
                    detect --min-score NaN a.jpg                              | from 0 to 1
                    detect --rotation any a.jpg                               | is not a number
                    detect --rotation 360 a.jpg                               | from 0 to 180
                    detect --region 1,2,3 a.jpg                               | is not a box
                    detect --region 1,2,-3,4 a.jpg                            | is not a box
                    detect --min-size 200 --max-size 100 a.jpg                | the largest size
                    detect --threads 0 a.jpg                                  | --threads must be
                    detect --contour-maps maps a.jpg                          | needs {name}
                    contours a.jpg                                            | --out
                    train --out m                                             | one of --data, --drawing and --image
                    train --data d --drawing a.png --out m                    | one of --data, --drawing and --image
                    train --drawing a.png --out m                             | --class NAME
                    train --image a.png --class c --out m                     | either --mask or --box
                    train --drawing a.png --box 1,1,9,9 --class c --out m     | only with --image
                    train --data d --contours gradient --contour-maps {name} --out m | means --contours supplied
                    """)
    void aMistakeIsNamedAndExitsWithTwo(String command, String message) {
        Run run = Run.of((Object[]) command.split(" "));

        assertThat(run.code()).isEqualTo(2);
        assertThat(run.out()).isEmpty();
        assertThat(run.err()).contains(message, "--help").doesNotContain("\tat ", "Exception");
    }

    @Test
    void anEmptyPathIsNotTheCurrentFolder() {
        for (Run run : new Run[] {Run.of("detect", ""), Run.of("contours", "--out", "", "a.jpg")}) {
            assertThat(run.code()).isEqualTo(2);
            assertThat(run.err()).startsWith("shapestream: a path is empty");
        }
    }

    @Test
    void noCommandShowsTheListAsAMistake() {
        Run run = Run.of();

        assertThat(run.code()).isEqualTo(2);
        assertThat(run.err()).contains("detect", "train");
    }

    @ParameterizedTest
    @ValueSource(strings = {"train", "detect", "eval", "contours", "inspect", "completion"})
    void helpShowsAnExample(String command) {
        Run run = Run.of(command, "--help");

        assertThat(run.code()).isZero();
        assertThat(run.out()).containsPattern("(?s)Examples?:.*shapestream " + command);
        assertThat(Run.of("help", command)).isEqualTo(run);
    }

    @Test
    void completionKnowsTheOtherCommandsOptions() {
        assertThat(Run.of("completion").out()).contains("--min-score", "--boxes-only", "complete -F");
    }
}
