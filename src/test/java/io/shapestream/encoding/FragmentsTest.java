package io.shapestream.encoding;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.shapestream.contour.Contours;
import io.shapestream.detection.Part;
import io.shapestream.geometry.Angles;
import io.shapestream.geometry.Polyline;
import io.shapestream.geometry.Pose;
import io.shapestream.model.BuiltInModels;
import java.io.IOException;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class FragmentsTest {
    private static final Polyline HOOK = Polyline.of(0, 0, 60, 0, 60, 40, 35, 55);
    private static final Pose PLACE = new Pose(200, 200, 1, 0);

    private final Codebook codebook;

    FragmentsTest() throws IOException {
        codebook = BuiltInModels.load("mug").codebook();
    }

    @Test
    void aStraightLineHasNoFragment() {
        assertThat(fragments(Polyline.of(10, 10, 300, 170)).count).isZero();
    }

    @Test
    void fragmentsRunBetweenCriticalPointsAndHoldAnother() {
        Fragments hook = fragments(PLACE.map(HOOK));
        assertThat(IntStream.range(0, hook.count).mapToObj(f -> Math.round(hook.length(f) / 10)))
                .containsExactlyInAnyOrder(10, 7, 13);
    }

    @Test
    void aTurnedScaledAndReversedCurveKeepsItsSignatureAndTellsItsPose() {
        Fragments first = fragments(PLACE.map(HOOK));
        Fragments second = fragments(new Pose(300, 200, 2, 2.2).map(Polyline.of(35, 55, 60, 40, 60, 0, 0, 0)));
        int a = longest(first);
        int b = longest(second);
        assertThat(Signature.distance(first.signatures, a, second.signatures, b))
                .isLessThan(0.02f);
        assertThat(second.size[b] / first.size[a]).isCloseTo(2, within(0.03f));
        assertThat(Angles.wrap(second.angle[b] - first.angle[a])).isCloseTo(2.2f, within(0.02f));
        assertThat(codebook.softCoder().code(first, a, 4)).contains(second.codes[b]);
    }

    @Test
    void aMirrorImageHasAnotherSignature() {
        Fragments first = fragments(PLACE.map(HOOK));
        Fragments second = fragments(new Pose(200, 200, 1, 0, true).map(HOOK));
        assertThat(Signature.distance(first.signatures, longest(first), second.signatures, longest(second)))
                .isGreaterThan(0.1f);
    }

    @Test
    void aClosedCurveIsCutAllTheWayRound() {
        Fragments square = fragments(Part.SQUARE.outline(PLACE).get(0));
        assertThat(square.count).isEqualTo(12);
        int whole = longest(square);
        assertThat(IntStream.range(0, square.count).mapToObj(f -> square.shared(f, whole)))
                .containsOnly(1f);
        assertThat(fragments(Part.CIRCLE.outline(PLACE).get(0)).count).isGreaterThan(8);
    }

    @Test
    void aLayerThatIsLeftOutCountsInNoDistance() {
        Random random = new Random(3);
        Curves curves = new Curves();
        for (int i = 0; i < 40; i++) {
            curves.add(PLACE.map(HOOK.stretched(random.nextDouble(0.5, 2), random.nextDouble(0.5, 2))), 1);
        }
        float[] axes = CodebookLearner.learn(List.of(curves.toContours(500, 500)), 1, 2, 4, random)
                .axes();
        for (int i = 0; i < Descriptor.CURVATURE.to * Signature.LENGTH; i++) {
            assertThat(axes[i]).isCloseTo(0, within(1e-4f));
        }
    }

    private Fragments fragments(Polyline curve) {
        Contours contours = new Curves().add(curve, 1).toContours(500, 500);
        return new Fragments(contours, codebook, false);
    }

    private static int longest(Fragments fragments) {
        return IntStream.range(0, fragments.count)
                .boxed()
                .max(Comparator.comparingDouble(fragments::length))
                .orElseThrow();
    }
}
