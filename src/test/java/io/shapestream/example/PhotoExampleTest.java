package io.shapestream.example;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import io.shapestream.contour.ContourSource;
import io.shapestream.detection.Part;
import io.shapestream.detection.Scene;
import io.shapestream.geometry.Box;
import io.shapestream.geometry.Polyline;
import io.shapestream.geometry.Pose;
import io.shapestream.image.Picture;
import java.awt.Color;
import java.awt.geom.Rectangle2D;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class PhotoExampleTest {
    private static final Pose POSE = new Pose(160, 120, 1.2, 0.3);
    private static final Box ROUGH = new Box(60, 35, 195, 165);

    /** The part lies across the edge of a table. */
    private static final Picture PHOTO = new Scene(320, 240, Scene.LIGHT)
            .fill(new Rectangle2D.Double(0, 150, 320, 90), new Color(150, 140, 120))
            .fill(Part.BRACKET, POSE, Scene.DARK)
            .noise(2, 1)
            .picture();

    @ParameterizedTest
    @EnumSource(names = {"NETWORK", "GRADIENT"})
    void aRoughBoxGivesThePartAndItsHoleButNotTheBackground(ContourSource source) throws ExampleException {
        assertTraces(ExampleShape.ofPhoto(PHOTO, ROUGH, source), POSE, 2);
    }

    @ParameterizedTest
    @CsvSource({"000000,ffffff", "000000,010101", "000000,800000", "ffffff,000000"})
    void aRoughMaskMayBeInAnyColours(String ground, String mark) throws ExampleException {
        Color colour = Color.decode("#" + mark);
        Picture mask = new Scene(320, 240, Color.decode("#" + ground))
                .fill(Part.BRACKET, POSE, colour)
                .stroke(Part.BRACKET.at(POSE), 16, colour)
                .picture();
        assertTraces(ExampleShape.ofPhoto(PHOTO, mask, ContourSource.NETWORK), POSE, 2);
    }

    @Test
    void curvesLieOnTheEdgesToAFractionOfAPixel() throws ExampleException {
        Picture photo = new Scene(320, 240, Scene.LIGHT)
                .fill(Part.WASHER, POSE, Scene.DARK)
                .noise(2, 1)
                .picture();
        assertThat(Part.WASHER.farthest(
                        ExampleShape.ofPhoto(photo, ROUGH, ContourSource.NETWORK)
                                .curves(),
                        POSE))
                .isLessThan(0.15);
    }

    @Test
    void aPartMayFillItsPhoto() throws ExampleException {
        Pose pose = new Pose(60, 42, 1, 0);
        Picture photo = new Scene(120, 84, Scene.LIGHT)
                .fill(Part.BRACKET, pose, Scene.DARK)
                .picture();
        assertTraces(ExampleShape.ofPhoto(photo, new Box(0, 0, 120, 84), ContourSource.NETWORK), pose, 1.5);
    }

    @ParameterizedTest
    @ValueSource(ints = {8, 21})
    void aLargePartComesBackInThePhotosPixels(int scale) throws ExampleException {
        Pose pose = new Pose(70 * scale, 55 * scale, scale, 0.1);
        Picture photo = new Scene(140 * scale, 110 * scale, Scene.LIGHT)
                .fill(Part.BRACKET, pose, Scene.DARK)
                .picture();
        assertTraces(ExampleShape.ofPhoto(photo, Part.BRACKET.box(pose), ContourSource.NETWORK), pose, 0.6 * scale);
    }

    @Test
    void aRegionThatCannotHoldAShapeIsRefusedWithTheReason() {
        assertRefused(new Scene(100, 80, Color.WHITE), "the mask is 100x80 but the photo is 320x240");
        assertRefused(new Scene(320, 240, Color.BLACK), "the mask is empty");
        assertRefused(new Box(400, 0, 50, 50), "outside the photo");
        assertRefused(new Box(100, 100, 0, 50), "no area");
        assertRefused(new Box(100, 100, 6, 6), "6 pixels across");
        assertThatThrownBy(() -> ExampleShape.ofPhoto(
                        new Scene(320, 240, Scene.LIGHT).picture(), new Box(50, 50, 90, 70), ContourSource.NETWORK))
                .hasMessageContaining("no outline");
        assertRefused(new Box(250, 120, 60, 60), "too little shape");
    }

    private static void assertRefused(Scene mask, String reason) {
        assertThatThrownBy(() -> ExampleShape.ofPhoto(PHOTO, mask.picture(), ContourSource.NETWORK))
                .isInstanceOf(ExampleException.class)
                .hasMessageContaining(reason);
    }

    private static void assertRefused(Box box, String reason) {
        assertThatThrownBy(() -> ExampleShape.ofPhoto(PHOTO, box, ContourSource.NETWORK))
                .isInstanceOf(ExampleException.class)
                .hasMessageContaining(reason);
    }

    private static void assertTraces(ExampleShape shape, Pose pose, double tolerance) {
        assertThat(Part.BRACKET.farthest(shape.curves(), pose)).isLessThan(tolerance);
        assertThat(length(shape.curves()) / length(Part.BRACKET.outline(pose))).isCloseTo(1, within(0.05));
        assertThat(shape.box().overlap(Part.BRACKET.box(pose))).isGreaterThan(0.95);
        assertThat(shape.weights()).allMatch(weight -> weight > 0.3 && weight <= 1);
    }

    private static double length(List<Polyline> curves) {
        return curves.stream().mapToDouble(Polyline::length).sum();
    }
}
