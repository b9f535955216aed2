package io.shapestream.render;

import static org.assertj.core.api.Assertions.assertThat;

import io.shapestream.contour.ContourSource;
import io.shapestream.detection.Detection;
import io.shapestream.detection.Explanation;
import io.shapestream.detection.Findings;
import io.shapestream.detection.StageTimes;
import io.shapestream.geometry.Box;
import io.shapestream.geometry.Polyline;
import io.shapestream.image.Picture;
import io.shapestream.model.ClassSummary;
import java.awt.Color;
import java.awt.image.BufferedImage;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class DrawingTest {

    private static final Picture BLACK = new Picture(200, 160, 1, new byte[200 * 160]);
    private static final Polyline DIAGONAL = Polyline.of(60, 60, 140, 140);
    private static final Box BOX = new Box(50, 50, 100, 100);

    @Test
    void drawsTheOutlineBoxAndLabelAndLeavesTheRest() {
        BufferedImage drawn = DetectionPictures.detections(BLACK, List.of(detection("mug", BOX)));

        assertThat(brightness(drawn, 100, 100)).as("outline").isGreaterThan(200);
        assertThat(brightness(drawn, 50, 120)).as("box").isGreaterThan(100);
        assertThat(brightness(drawn, 52, 40)).as("label").isGreaterThan(200);
        assertThat(brightness(drawn, 130, 70)).as("inside").isZero();
    }

    @Test
    void keepsALabelInSightAtTheTopEdge() {
        BufferedImage drawn = DetectionPictures.detections(BLACK, List.of(detection("mug", new Box(-30, -30, 90, 90))));

        assertThat(brightness(drawn, 2, 9)).isGreaterThan(200);
    }

    @Test
    void lettersAccentedAndUnknownCharacters() {
        assertThat(Lettering.width(Lettering.strokes("écrou"))).isEqualTo(Lettering.width(Lettering.strokes("ecrou")));
        assertThat(Lettering.width(Lettering.strokes("螺母"))).isGreaterThan(Lettering.HEIGHT);
    }

    @Test
    void eachStageShowsItsOwnCurves() {
        Polyline fragment = Polyline.of(10, 150.5f, 40, 150.5f, 190, 150.5f);
        Explanation explanation = new Explanation(
                List.of(Polyline.of(10, 10.5f, 190, 10.5f)),
                List.of(new Explanation.CodedFragment(fragment, 3)),
                List.of(new Explanation.ExplainedRegion(
                        "mug", BOX, 0, 4, List.of(new Explanation.Step(0, 0, 4)), 0, 0.1, -1)),
                new Findings(200, 160, List.of(), false, "0", new StageTimes(0, 0, 0, 0)));

        Map<String, Supplier<BufferedImage>> stages = DetectionPictures.stages(BLACK, explanation);

        assertThat(stages.keySet()).containsExactly("contours", "fragments", "evidence", "regions");
        List<BufferedImage> pictures =
                stages.values().stream().map(Supplier::get).toList();
        assertThat(pictures).map(image -> brightness(image, 20, 10) > 200).containsExactly(true, false, false, false);
        assertThat(pictures).map(image -> brightness(image, 20, 150) > 200).containsExactly(false, true, true, false);
        assertThat(pictures).map(image -> brightness(image, 50, 90) > 50).containsExactly(false, false, false, true);
    }

    @Test
    void aModelGetsARowForEachView() {
        Polyline curve = Polyline.of(-0.5f, 0, 0.5f, 0);
        ClassSummary.View view =
                new ClassSummary.View(1, 1, List.of(curve), List.of(new ClassSummary.Part(curve, 1, -1, 0)));

        BufferedImage one = ModelPicture.of(List.of(summary(List.of(view))));
        BufferedImage two = ModelPicture.of(List.of(summary(List.of(view, view))));

        assertThat(two.getHeight()).isEqualTo(2 * one.getHeight());
        assertThat(IntStream.range(60, one.getHeight()).map(y -> brightness(one, one.getWidth() / 2, y)))
                .anyMatch(value -> value > 200);
    }

    private static ClassSummary summary(List<ClassSummary.View> views) {
        return new ClassSummary("hook", "drawing", ContourSource.NETWORK, 1, 48, 480, 1, views);
    }

    private static Detection detection(String name, Box box) {
        return new Detection(name, 0.9, box, 0, 1, false, List.of(DIAGONAL));
    }

    private static int brightness(BufferedImage image, int x, int y) {
        Color colour = new Color(image.getRGB(x, y));
        return Math.max(colour.getRed(), Math.max(colour.getGreen(), colour.getBlue()));
    }
}
