package io.shapestream.evaluation;

import static io.shapestream.evaluation.Made.data;
import static io.shapestream.evaluation.Made.found;
import static io.shapestream.evaluation.Made.image;
import static io.shapestream.evaluation.Made.object;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.shapestream.dataset.Dataset;
import io.shapestream.dataset.LabelledObject;
import io.shapestream.detection.Detection;
import io.shapestream.evaluation.ClassScore.Point;
import io.shapestream.geometry.Box;
import java.util.List;
import org.junit.jupiter.api.Test;

class ScoresTest {
    @Test
    void aWorkedExampleGivesItsCurve() {
        Dataset data = data(
                image(1, object("mug", 0), object("mug", 20)), image(2, object("mug", 0), object("mug", 20)), image(3));

        ClassScore mug = Scores.of(
                        data,
                        List.of(
                                List.of(found("mug", 21, 0.6), found("mug", 0, 0.9)),
                                List.of(found("mug", 0, 0.4), found("swan", 20, 1)),
                                List.of(found("mug", 0, 0.8))))
                .get("mug");

        assertThat(mug.averagePrecision()).isCloseTo(0.25 + 0.5 * 0.75, within(1e-12));
        assertThat(mug.detectionRate(0.3)).isEqualTo(0.25);
        assertThat(mug.detectionRate(0.4)).isEqualTo(0.75);
        assertThat(mug.at(0.5)).isEqualTo(new Point(0.6, 0.5, 2 / 3.0, 1 / 3.0));
        assertThat(mug.missed()).containsExactly(new ClassScore.Missed(1, Made.square(20)));
    }

    @Test
    void aSecondHitAndALooseBoxAreFalsePositives() {
        Detection half = new Detection("mug", 0.7, new Box(20, 0, 10, 5), 0, 1, false, List.of());
        List<Detection> found = List.of(found("mug", 0, 0.9), found("mug", 1, 0.8), found("mug", 24, 0.75), half);

        assertThat(Scores.of(data(image(1, object("mug", 0), object("mug", 20))), List.of(found))
                        .get("mug")
                        .judged())
                .extracting(judged -> judged.hit() != null)
                .containsExactly(true, false, false, true);
    }

    @Test
    void equalScoresAreTakenTogether() {
        Scores scores =
                Scores.of(data(image(1, object("mug", 0))), List.of(List.of(found("mug", 0, 1), found("mug", 50, 1))));

        assertThat(scores.mean(ClassScore::averagePrecision)).isEqualTo(0.5);
        assertThat(scores.classes()).extracting(ClassScore::name).containsExactly("mug");
    }

    @Test
    void aCrowdCountsNeitherWay() {
        LabelledObject crowd = new LabelledObject("mug", new Box(40, 0, 60, 50), List.of(), List.of(), true);
        List<Detection> found = List.of(found("mug", 50, 0.9), found("mug", 70, 0.8), found("mug", 0, 0.7));

        assertThat(Scores.of(data(image(1, object("mug", 0), crowd)), List.of(found))
                        .get("mug")
                        .curve())
                .containsExactly(new Point(0.7, 1, 1, 0));
    }
}
