package io.shapestream.contour;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.shapestream.detection.Part;
import io.shapestream.detection.Scene;
import io.shapestream.geometry.Polyline;
import io.shapestream.geometry.Pose;
import io.shapestream.image.Picture;
import java.awt.Color;
import java.awt.geom.Line2D;
import java.awt.geom.Rectangle2D;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class ContourFinderTest {
    private static final Pose MIDDLE = new Pose(100.3, 80.6, 1, 0.4);
    private static final ContourFinder GRADIENT = ContourFinder.of(ContourSource.GRADIENT);
    private static final ContourFinder SUPPLIED = ContourFinder.of(ContourSource.SUPPLIED);

    @ParameterizedTest
    @CsvSource({"GRADIENT,0.3", "NETWORK,0.9"})
    void aDiscGivesOneClosedChainOnItsRim(ContourSource source, double tolerance) {
        Contours contours = ContourFinder.of(source).find(photoOf(Part.CIRCLE));
        assertThat(contours.chainCount()).isOne();
        assertThat(contours.chain(0).closed()).isTrue();
        assertThat(Part.CIRCLE.farthest(contours.chains(), MIDDLE)).isLessThan(tolerance);
        for (int i = 0; i < contours.pointCount(); i++) {
            double outward = Math.atan2(contours.y()[i] - MIDDLE.y(), contours.x()[i] - MIDDLE.x());
            assertThat(Math.cos(contours.direction()[i] - outward)).isCloseTo(0, within(tolerance / 3));
            assertThat(contours.direction()[i]).isNotNegative().isLessThan((float) Math.PI);
            assertThat(contours.strength()[i]).isBetween(0.4f, 1f);
        }
    }

    @Test
    void chainsGoRoundCorners() {
        assertThat(GRADIENT.find(photoOf(Part.GEAR)).chains()).hasSize(2).allMatch(Polyline::closed);
    }

    @Test
    void anEdgeOfColourAloneIsFound() {
        Picture picture = new Scene(200, 160, new Color(200, 90, 90))
                .fill(Part.CIRCLE, MIDDLE, new Color(60, 160, 97))
                .picture();
        assertThat(GRADIENT.find(picture).chains()).hasSize(1).allMatch(Polyline::closed);
    }

    @Test
    void chainsCarryOnThroughCrossingsAndOverGaps() {
        Picture map = new Scene(200, 160, Color.BLACK)
                .stroke(new Line2D.Double(20, 40, 180, 120), 1, Color.WHITE)
                .stroke(new Line2D.Double(130, 10, 70, 150), 1, Color.WHITE)
                .fill(new Rectangle2D.Double(50, 0, 3, 160), Color.BLACK)
                .picture();
        assertThat(SUPPLIED.find(map).chains()).hasSize(2).allSatisfy(chain -> {
            int last = chain.size() - 1;
            assertThat(Math.hypot(chain.x(last) - chain.x(0), chain.y(last) - chain.y(0)))
                    .isGreaterThan(150)
                    .isCloseTo(chain.length(), within(5.0));
        });
    }

    @ParameterizedTest
    @CsvSource({"1.5,false", "1.5,true", "7,false"})
    void aSuppliedMapIsReadAtAnyLineWidthAndPolarity(double width, boolean darkLines) {
        Contours contours = SUPPLIED.find(new Scene(200, 160, darkLines ? Color.WHITE : Color.BLACK)
                .stroke(Part.ELLIPSE.at(MIDDLE), width, darkLines ? Color.BLACK : Color.WHITE)
                .picture());
        assertThat(contours.chains()).hasSize(1).allMatch(Polyline::closed);
        assertThat(Part.ELLIPSE.farthest(contours.chains(), MIDDLE)).isLessThan(0.8);
        assertThat(contours.strength()[0]).isGreaterThan(0.8f);
    }

    @Test
    void theThinnedPictureHoldsTheChainsPoints() {
        Picture photo = photoOf(Part.CIRCLE);
        Picture thinned = GRADIENT.thinned(photo);
        Contours contours = GRADIENT.find(photo);
        assertThat(thinned.samples()).hasSize(photo.width() * photo.height());
        assertThat(thinned.luma((int) contours.x()[9], (int) contours.y()[9]))
                .isEqualTo(Math.round(255 * contours.strength()[9]));
        assertThat(IntStream.range(0, thinned.samples().length)
                        .filter(i -> thinned.samples()[i] != 0)
                        .count())
                .isCloseTo(contours.pointCount(), within(20L));
    }

    @ParameterizedTest
    @EnumSource
    void tinyAndFlatPicturesHaveNoContours(ContourSource source) {
        for (int[] size : new int[][] {{1, 1}, {1, 50}, {50, 2}, {3, 3}, {65, 65}}) {
            assertThat(ContourFinder.of(source)
                            .find(new Scene(size[0], size[1], Color.GRAY).picture())
                            .pointCount())
                    .isZero();
        }
    }

    @Test
    void noiseIsCappedAndTheStrongestOutlineSurvives() {
        Pose pose = new Pose(200, 200, 2, 0);
        Contours contours = GRADIENT.find(new Scene(400, 400, Scene.LIGHT)
                .fill(Part.CIRCLE, pose, Scene.DARK)
                .noise(25, 1)
                .picture());
        assertThat(contours.pointCount()).isLessThan(400 * 400 / 9);
        assertThat(contours.chain(0).length()).isGreaterThan(700);
    }

    @Test
    void threadsAndEarlierPicturesDoNotChangeTheResult() {
        Picture busy = new Scene(260, 200, Scene.LIGHT).clutter(80, 40, 1).picture();
        Picture plain = photoOf(Part.GEAR);
        List<List<Polyline>> expected =
                List.of(GRADIENT.find(busy).chains(), GRADIENT.find(plain).chains());
        IntStream.range(0, 16)
                .parallel()
                .forEach(k -> assertThat(
                                GRADIENT.find(k % 2 == 0 ? busy : plain).chains())
                        .isEqualTo(expected.get(k % 2)));
    }

    private static Picture photoOf(Part part) {
        return new Scene(200, 160, Scene.LIGHT).fill(part, MIDDLE, Scene.DARK).picture();
    }
}
