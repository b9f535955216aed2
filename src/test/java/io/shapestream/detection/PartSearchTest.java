package io.shapestream.detection;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.shapestream.geometry.Box;
import io.shapestream.geometry.Pose;
import java.awt.Color;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Finding a part that was taught from one example, in drawn scenes. */
class PartSearchTest {
    private static final SearchOptions UPRIGHT = SearchOptions.DEFAULTS;
    private static final SearchOptions ANY_ANGLE = UPRIGHT.withRotation(180);
    private static final Pose MIDDLE = new Pose(200.3, 150.6, 1, 0);

    @ParameterizedTest
    @CsvSource({"1,1", "65,65", "1280,670", "1,900"})
    void aFlatFrameOfAnySizeHoldsNothing(int width, int height) throws Exception {
        assertThat(search(Taught.fromDrawing(Part.BRACKET), new Scene(width, height, Color.GRAY), ANY_ANGLE))
                .isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"65,65,0.45", "128,92,1", "1280,670,7.5", "4000,3000,1"})
    void aPartIsFoundInAFrameOfAnySizeEvenIfItFillsIt(int width, int height, double scale) throws Exception {
        Pose pose = new Pose(width / 2.0, height / 2.0, scale, 0);
        Scene scene = new Scene(width, height, Scene.LIGHT).fill(Part.BRACKET, pose, Scene.DARK);
        assertFound(search(Taught.fromDrawing(Part.BRACKET), scene, UPRIGHT), Part.BRACKET, pose);
    }

    @ParameterizedTest
    @CsvSource({"0,1", "17,0.72", "90,1.38", "133,0.85", "179,1.2", "-61,1.3", "-148,0.75"})
    void aTurnedAndScaledPartComesWithItsAngleScaleAndOutline(double degrees, double scale) throws Exception {
        Pose pose = new Pose(200.3, 150.6, scale, Math.toRadians(degrees));
        Scene scene =
                table().clutter(40, 30, 1).fill(Part.BRACKET, pose, Scene.DARK).noise(4, 1);
        for (Detector detector : List.of(Taught.fromPhoto(Part.BRACKET), Taught.fromDrawing(Part.BRACKET))) {
            Detection found = assertFound(search(detector, scene, ANY_ANGLE), Part.BRACKET, pose);
            assertThat(found.angle()).isCloseTo(degrees, within(0.3));
            assertThat(found.scale()).isCloseTo(scale, within(0.015));
            assertThat(found.outline()).isNotEmpty();
            assertThat(Part.BRACKET.farthest(found.outline(), pose)).isLessThan(2);
        }
    }

    @Test
    void aPartTurnedBeyondTheRangeIsNotFound() throws Exception {
        Pose pose = new Pose(200, 150, 1, Math.toRadians(70));
        Scene scene = table().fill(Part.BRACKET, pose, Scene.DARK);
        assertThat(search(Taught.fromPhoto(Part.BRACKET), scene, UPRIGHT.withRotation(30)))
                .isEmpty();
        assertFound(search(Taught.fromPhoto(Part.BRACKET), scene, UPRIGHT.withRotation(80)), Part.BRACKET, pose);
    }

    @Test
    void aMirrorTwinCountsOnlyWhenAskedForAndIsMarked() throws Exception {
        Pose original = new Pose(105, 150, 1, 0.5);
        Pose twin = new Pose(295, 150, 1, -1, true);
        Scene scene = table().fill(Part.BRACKET, original, Scene.DARK).fill(Part.BRACKET, twin, Scene.DARK);
        Detector detector = Taught.fromPhoto(Part.BRACKET);
        assertFound(search(detector, scene, ANY_ANGLE), Part.BRACKET, original);

        List<Detection> both = search(detector, scene, ANY_ANGLE.withMirror(true));
        assertFound(both.stream().filter(found -> !found.mirrored()).toList(), Part.BRACKET, original);
        Detection mirrored =
                assertFound(both.stream().filter(Detection::mirrored).toList(), Part.BRACKET, twin);
        assertThat(mirrored.angle()).isCloseTo(Math.toDegrees(twin.angle()), within(0.3));
    }

    @Test
    void lightAndDarkMayBeSwapped() throws Exception {
        Scene scene = new Scene(400, 300, Scene.DARK).fill(Part.BRACKET, MIDDLE, Scene.LIGHT);
        assertFound(search(Taught.fromPhoto(Part.BRACKET), scene, UPRIGHT), Part.BRACKET, MIDDLE);
    }

    @Test
    void aFullTrayIsReturnedWholeOrFlaggedAsCut() throws Exception {
        Random random = new Random(1);
        List<Pose> poses = new ArrayList<>();
        Scene tray = new Scene(1600, 1200, Scene.LIGHT);
        for (int k = 0; k < 300; k++) {
            int row = k / 20;
            poses.add(new Pose(40 + 80 * (k % 20), 40 + 80 * row, 0.5, random.nextDouble(-Math.PI, Math.PI)));
            tray.fill(Part.BRACKET, poses.get(k), Scene.DARK);
        }
        Detector detector = Taught.fromDrawing(Part.BRACKET);
        Findings all = detector.detect(tray.picture(), ANY_ANGLE);
        assertThat(all.detections().size()).isEqualTo(300);
        assertThat(all.truncated()).isFalse();
        assertThat(poses)
                .allMatch(pose -> all.detections().stream()
                        .anyMatch(found -> found.box().overlap(Part.BRACKET.box(pose)) > 0.85));

        Findings some = detector.detect(tray.picture(), ANY_ANGLE.withMaxCount(25));
        assertThat(some.detections().size()).isEqualTo(25);
        assertThat(some.truncated()).isTrue();
    }

    @Test
    void aPartAThirdCoveredOrCutByTheBorderIsFoundWithALowerScore() throws Exception {
        Detector detector = Taught.fromPhoto(Part.GEAR);
        Scene scene = table().fill(Part.GEAR, MIDDLE, Scene.DARK);
        double whole =
                assertFound(search(detector, scene, UPRIGHT), Part.GEAR, MIDDLE).score();

        scene.fill(new Rectangle2D.Double(222, 60, 110, 190), new Color(150, 110, 90));
        assertThat(assertFound(search(detector, scene, UPRIGHT), Part.GEAR, MIDDLE)
                        .score())
                .isLessThan(whole);

        List<Detection> cut = search(detector, table().fill(Part.GEAR, new Pose(378, 150, 1, 0), Scene.DARK), UPRIGHT);
        assertThat(cut).hasSize(1);
        assertThat(cut.get(0).box().x()).isCloseTo(318, within(2.0));
        assertThat(cut.get(0).score()).isLessThan(whole);
    }

    @ParameterizedTest
    @EnumSource(names = {"RECTANGLE", "CIRCLE", "ELLIPSE"})
    void aPlainShapeIsFoundInBusyTextureAndTheTextureIsNot(Part part) throws Exception {
        Pose pose = new Pose(230, 140, 0.9, 0.6);
        Detector detector = Taught.fromDrawing(part);
        Scene scene = table().clutter(900, 25, 2);
        assertThat(search(detector, scene, ANY_ANGLE)).isEmpty();
        assertFound(search(detector, scene.fill(part, pose, Scene.DARK), ANY_ANGLE), part, pose);
    }

    @ParameterizedTest
    @CsvSource({"RECTANGLE,200,20", "RECTANGLE,110,-70", "GEAR,100,10", "GEAR,-57,-12", "CIRCLE,77,0"})
    void aSymmetricPartGivesOneDetectionAtTheSmallestAngle(Part part, double degrees, double expected)
            throws Exception {
        Pose pose = new Pose(200, 150, 1.1, Math.toRadians(degrees));
        Detector detector = part == Part.GEAR ? Taught.fromPhoto(part) : Taught.fromDrawing(part);
        for (int seed = 0; seed < 2; seed++) {
            Scene scene = table().fill(part, pose, Scene.DARK).noise(5, seed);
            assertThat(assertFound(search(detector, scene, ANY_ANGLE), part, pose)
                            .angle())
                    .isCloseTo(expected, within(0.3));
        }
    }

    @ParameterizedTest
    @ValueSource(doubles = {25, 140, -100})
    void aKeywayFixesTheAngleOfARoundPart(double degrees) throws Exception {
        Pose pose = new Pose(200, 150, 1.1, Math.toRadians(degrees));
        Scene scene = table().fill(Part.KEYED_WASHER, pose, Scene.DARK).noise(3, 1);
        List<Detection> found = search(Taught.fromPhoto(Part.KEYED_WASHER), scene, ANY_ANGLE);
        assertThat(assertFound(found, Part.KEYED_WASHER, pose).angle()).isCloseTo(degrees, within(1.0));
    }

    @Test
    void aRegionOrASizeRangePicksAmongParts() throws Exception {
        Pose small = new Pose(70, 80, 0.6, 0);
        Pose large = new Pose(260, 180, 1.8, 0);
        Scene scene = table().fill(Part.BRACKET, small, Scene.DARK).fill(Part.BRACKET, large, Scene.DARK);
        Detector detector = Taught.fromDrawing(Part.BRACKET);
        assertThat(search(detector, scene, UPRIGHT)).hasSize(2);
        assertFound(search(detector, scene, UPRIGHT.withRegion(new Box(40, 50, 60, 60))), Part.BRACKET, small);
        assertFound(search(detector, scene, UPRIGHT.withRegion(new Box(240, 160, 40, 40))), Part.BRACKET, large);
        assertFound(search(detector, scene, UPRIGHT.withSizes(50, 100)), Part.BRACKET, small);
        assertFound(search(detector, scene, UPRIGHT.withSizes(150, 300)), Part.BRACKET, large);
    }

    @Test
    void aPhotoIsSearchedNearItsOwnSizeUnlessToldOtherwise() throws Exception {
        Pose twice = new Pose(200, 150, 2.2, 0);
        Scene scene = table().fill(Part.BRACKET, twice, Scene.DARK);
        assertThat(search(Taught.fromPhoto(Part.BRACKET), scene, UPRIGHT)).isEmpty();
        assertFound(search(Taught.fromPhoto(Part.BRACKET), scene, UPRIGHT.withSizes(80, 320)), Part.BRACKET, twice);
    }

    private static Scene table() {
        return new Scene(400, 300, Scene.LIGHT);
    }

    private static List<Detection> search(Detector detector, Scene scene, SearchOptions options) {
        return detector.detect(scene.picture(), options).detections();
    }

    private static Detection assertFound(List<Detection> detections, Part part, Pose pose) {
        assertThat(detections.stream().map(found -> found.score() + " at " + found.box()))
                .hasSize(1);
        assertThat(detections.get(0).box().overlap(part.box(pose))).isGreaterThan(0.85);
        return detections.get(0);
    }
}
