package io.shapestream.evaluation;

import static io.shapestream.evaluation.Made.data;
import static io.shapestream.evaluation.Made.found;
import static io.shapestream.evaluation.Made.image;
import static io.shapestream.evaluation.Made.object;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.shapestream.dataset.Dataset;
import io.shapestream.detection.Detection;
import io.shapestream.detection.StageTimes;
import io.shapestream.image.Picture;
import io.shapestream.image.Pictures;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class EvaluationTest {
    private final Dataset data =
            data(image(40, object("mug", 0), object("mug", 20), object("swan", 40)), image(0, object("mug", 0)));

    private final Evaluation run = new Evaluation(
            data,
            List.of(result(found("mug", 0, 0.9), found("horse", 0, 0.8)), ImageResult.failed("0.png: no such file")),
            List.of("mug", "horse"),
            0.5);

    @Test
    void theTableStatesTheScoresTheRuleAndWhatWasNotScored() {
        assertThat(run.table())
                .startsWith("""
                        class  objects     AP  DR@0.3  DR@0.4  DR@1.0  precision  recall  region recall
                        mug          3  0.333   33.3%   33.3%   33.3%     100.0%   33.3%          66.7%
                        """)
                .contains(
                        "IoU >= 0.5",
                        "contours 1.0, encoding 2.0",
                        "no model has the class: swan",
                        "1 of the images could not be read");
        assertThat(run.failures()).containsExactly("0.png: no such file");
    }

    @Test
    void cocoResultsUseTheDatasOwnIds() {
        assertThat(new String(run.cocoResults(), UTF_8))
                .isEqualTo("[{\"image_id\":40,\"category_id\":0,\"bbox\":[0.0,0.0,10.0,10.0],\"score\":0.9}]\n");
    }

    @Test
    void theReportDrawsMistakesInOneFileAndKeepsNamesAsText(@TempDir Path folder) throws IOException {
        String name = "<script>'&";
        Path file = Files.write(folder.resolve("it's & so.png"), Pictures.png(new Picture(100, 50, 1, new byte[5000])));
        Dataset odd = new Dataset(
                        "made",
                        List.of(new Dataset.Category(1, name)),
                        List.of(image(1, object(name, 0))),
                        List.of(name))
                .withFiles(any -> file);

        String page = new Evaluation(odd, List.of(result(found(name, 5, 0.9))), List.of(name), 0.5).htmlReport();

        assertThat(page)
                .contains("&lt;script&gt;&#39;&amp;", "it&#39;s &amp; so.png", "data:image/jpeg;base64,/9j/")
                .contains("none of the best 20 regions hit it", "a loose box, at IoU 0.33")
                .doesNotContain("<script", "http:", "https:", "NaN");
    }

    private static ImageResult result(Detection... detections) {
        return new ImageResult(
                List.of(detections),
                Map.of("mug", List.of(Made.square(1), Made.square(22))),
                false,
                new StageTimes(1, 2, 3, 4),
                null);
    }
}
