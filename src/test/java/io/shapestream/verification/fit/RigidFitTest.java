package io.shapestream.verification.fit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.shapestream.detection.Part;
import io.shapestream.detection.Scene;
import io.shapestream.geometry.Polyline;
import io.shapestream.geometry.Pose;
import io.shapestream.image.Picture;
import java.awt.Color;
import java.awt.geom.Ellipse2D;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class RigidFitTest {
    private static final Pose ORIGIN = new Pose(0, 0, 1, 0);
    private static final RigidFit BRACKET = new RigidFit(Part.BRACKET.outline(ORIGIN));
    private static final int TRIALS = 12;

    private final Random random = new Random(1);

    @ParameterizedTest
    @EnumSource(names = {"BRACKET", "RECTANGLE", "GEAR"})
    void aNoisyPartIsPlacedToATenthOfAPixelInEitherPolarity(Part part) {
        RigidFit fit = new RigidFit(part.outline(ORIGIN));
        for (int k = 0; k < TRIALS; k++) {
            Pose truth = anyPose(k % 3 == 0);
            Scene scene = new Scene(240, 240, k % 2 == 0 ? Scene.LIGHT : Scene.DARK)
                    .fill(part, truth, k % 2 == 0 ? Scene.DARK : Scene.LIGHT);
            RigidFit.Result result = fit.refine(scene.noise(6, k).picture(), near(truth));
            assertClose(result, truth, 0.05, 0.05);
            assertThat(result.inlierShare()).isGreaterThan(0.9);
        }
    }

    @Test
    void aPartOutOfFocusIsStillPlacedBelowAPixel() {
        for (int k = 0; k < TRIALS; k++) {
            Pose truth = anyPose(false);
            Scene scene = new Scene(240, 240, Scene.LIGHT).fill(Part.BRACKET, truth, Scene.DARK);
            assertClose(BRACKET.refine(scene.blur(7).noise(4, k).picture(), near(truth)), truth, 0.15, 0.15);
        }
    }

    @Test
    void edgesOfColourAloneAreEnough() {
        Pose truth = anyPose(false);
        Scene scene = new Scene(240, 240, new Color(200, 90, 90)).fill(Part.BRACKET, truth, new Color(60, 160, 97));
        assertClose(BRACKET.refine(scene.picture(), near(truth)), truth, 0.05, 0.05);
    }

    @Test
    void aPartInClutterWithAThirdCoveredIsStillPlaced() {
        for (int k = 0; k < TRIALS; k++) {
            Pose truth = anyPose(false);
            Scene scene = new Scene(240, 240, Scene.LIGHT)
                    .clutter(200, 30, k)
                    .fill(Part.BRACKET, truth, Scene.DARK)
                    .fill(Part.SQUARE, new Pose(72, 0, 1, 0).then(truth), Color.GRAY);
            RigidFit.Result result = BRACKET.refine(scene.noise(3, k).picture(), near(truth));
            assertClose(result, truth, 0.15, 0.15);
            assertThat(result.inlierShare()).isBetween(0.55, 0.85);
        }
    }

    @Test
    void aPartCutByTheBorderIsStillPlaced() {
        Pose truth = new Pose(215.2, 100.7, 1, 0.3);
        Scene scene = new Scene(240, 240, Scene.LIGHT).fill(Part.BRACKET, truth, Scene.DARK);
        assertClose(BRACKET.refine(scene.picture(), near(truth)), truth, 0.05, 0.05);
    }

    @Test
    void aNeighbourFourPixelsAwayDoesNotPull() {
        RigidFit fit = new RigidFit(Part.RECTANGLE.outline(ORIGIN));
        for (int k = 0; k < TRIALS; k++) {
            Pose truth = anyPose(false);
            Scene scene = new Scene(240, 240, Scene.LIGHT)
                    .fill(Part.RECTANGLE, truth, Scene.DARK)
                    .fill(Part.RECTANGLE, new Pose(0, 70 + 4 / truth.scale(), 1, 0).then(truth), Scene.DARK);
            assertClose(fit.refine(scene.picture(), near(truth)), truth, 0.15, 0.05);
        }
    }

    @ParameterizedTest
    @ValueSource(doubles = {1, 3, 6})
    void lineArtIsFittedAlongItsStrokesCentres(double width) {
        for (int k = 0; k < TRIALS; k++) {
            Pose truth = anyPose(false);
            Scene scene = new Scene(240, 240, Color.WHITE).stroke(Part.BRACKET.at(truth), width, Color.BLACK);
            assertClose(BRACKET.refine(scene.picture(), near(truth)), truth, 0.1, 0.1);
        }
    }

    @Test
    void aCircleKeepsTheAngleThatItWasGiven() {
        Pose truth = anyPose(false);
        Pose start = near(truth);
        Picture picture = new Scene(240, 240, Scene.LIGHT)
                .fill(Part.CIRCLE, truth, Scene.DARK)
                .noise(6, 1)
                .picture();
        Pose expected = new Pose(truth.x(), truth.y(), truth.scale(), start.angle());
        assertClose(new RigidFit(Part.CIRCLE.outline(ORIGIN)).refine(picture, start), expected, 0.05, 0.2);
    }

    @Test
    void aKeywayCorrectsAnyWrongTurnWithinTheRange() {
        RigidFit fit = new RigidFit(Part.KEYED_WASHER.outline(ORIGIN));
        for (int k = 0; k < TRIALS; k++) {
            Pose truth = anyPose(k % 2 == 0);
            Picture picture = new Scene(240, 240, Scene.LIGHT)
                    .clutter(100, 30, k)
                    .fill(Part.KEYED_WASHER, truth, Scene.DARK)
                    .noise(4, k)
                    .picture();
            Pose start = new Pose(0, 0, 1, 0.2 + 0.5 * k).then(near(truth));
            assertThat(Part.KEYED_WASHER.farthest(
                            Part.KEYED_WASHER.outline(
                                    fit.refine(picture, start, 3, Math.PI).pose()),
                            truth))
                    .isLessThan(0.5);
            assertThat(fit.refine(picture, start, 3, 0)).isEqualTo(fit.refine(picture, start));
        }
    }

    @ParameterizedTest
    @CsvSource({"RECTANGLE,180", "SQUARE,90", "GEAR,135"})
    void oneSmallHoleCorrectsTheTurnOfASymmetricPart(Part part, double wrongBy) {
        Pose hole = new Pose(30, 8, 0.07, 0);
        List<Polyline> curves = new ArrayList<>(part.outline(ORIGIN));
        curves.addAll(Part.CIRCLE.outline(hole));
        Pose truth = new Pose(120, 120, 0.9, -2);
        Scene scene = new Scene(240, 240, Scene.LIGHT)
                .fill(part, truth, Scene.DARK)
                .fill(Part.CIRCLE, hole.then(truth), Scene.LIGHT);
        Pose start = new Pose(0, 0, 1, Math.toRadians(wrongBy)).then(near(truth));
        Pose found = new RigidFit(curves)
                .refine(scene.noise(4, 1).picture(), start, 3, Math.PI)
                .pose();
        assertThat(Math.IEEEremainder(found.angle() - truth.angle(), 2 * Math.PI))
                .isCloseTo(0, within(0.002));
    }

    @Test
    void aSimilarShapeOrClutterIsNotARigidMatch() {
        Pose pose = new Pose(120, 120, 1, 0);
        Scene squashed = new Scene(240, 240, Scene.LIGHT).fill(new Ellipse2D.Double(56, 87, 128, 66), Scene.DARK);
        assertThat(new RigidFit(Part.ELLIPSE.outline(ORIGIN))
                        .refine(squashed.picture(), pose)
                        .rigid())
                .isFalse();
        for (int k = 0; k < TRIALS; k++) {
            Scene busy = new Scene(240, 240, Scene.LIGHT).clutter(900, 20, k).noise(3 * k, k);
            assertThat(BRACKET.refine(busy.picture(), pose).rigid()).isFalse();
        }
    }

    @Test
    void withNothingToFitTheStartComesBack() {
        Pose start = new Pose(5, 5, 1, 0);
        Picture blank = new Scene(1, 1, Scene.LIGHT).picture();
        assertThat(BRACKET.refine(blank, start).pose()).isEqualTo(start);
        assertThat(new RigidFit(List.of()).refine(blank, start).inlierShare()).isZero();
    }

    private Pose anyPose(boolean mirrored) {
        return new Pose(
                random.nextDouble(115, 125),
                random.nextDouble(115, 125),
                random.nextDouble(0.7, 1.4),
                random.nextDouble(-Math.PI, Math.PI),
                mirrored);
    }

    /** A pose whose outline is up to about two pixels off. */
    private Pose near(Pose truth) {
        return new Pose(
                truth.x() + random.nextDouble(-1.2, 1.2),
                truth.y() + random.nextDouble(-1.2, 1.2),
                truth.scale() + random.nextDouble(-0.015, 0.015),
                truth.angle() + random.nextDouble(-0.015, 0.015),
                truth.mirrored());
    }

    private static void assertClose(RigidFit.Result result, Pose truth, double pixels, double degrees) {
        Pose pose = result.pose();
        assertThat(Math.hypot(pose.x() - truth.x(), pose.y() - truth.y())).isLessThan(pixels);
        assertThat(Math.toDegrees(pose.angle() - truth.angle())).isCloseTo(0, within(degrees));
        assertThat(Part.LENGTH / 2 * (pose.scale() - truth.scale())).isCloseTo(0, within(2 * pixels));
        assertThat(pose.mirrored()).isEqualTo(truth.mirrored());
        assertThat(result.rigid()).isTrue();
    }
}
