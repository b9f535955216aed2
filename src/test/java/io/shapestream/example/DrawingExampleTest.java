package io.shapestream.example;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import io.shapestream.detection.Part;
import io.shapestream.detection.Scene;
import io.shapestream.geometry.Box;
import io.shapestream.geometry.Polyline;
import io.shapestream.geometry.Pose;
import io.shapestream.image.Picture;
import java.awt.Color;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Line2D;
import java.awt.geom.Rectangle2D;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class DrawingExampleTest {
    private static final Pose POSE = new Pose(150, 120, 1.8, 0.2);

    @ParameterizedTest
    @CsvSource({"1,1.2", "3,1.5", "9,4"})
    void strokesOfAnyWidthGiveTheirCentreLines(double width, double tolerance) throws ExampleException {
        Scene drawing = paper().stroke(Part.BRACKET.at(POSE), width, Color.BLACK);
        assertTraces(ExampleShape.ofDrawing(drawing.picture()), POSE, tolerance);
    }

    @Test
    void aSilhouetteGivesItsRimAndItsHole() throws ExampleException {
        ExampleShape shape = ExampleShape.ofDrawing(
                paper().fill(Part.BRACKET, POSE, Color.BLUE).picture());
        assertTraces(shape, POSE, 0.6);
        assertThat(shape.weights()).containsOnly(1.0);
        assertThat(shape.curves().get(0).length() / shape.curves().get(0).size())
                .isCloseTo(1, within(0.05));
    }

    @Test
    void aNegativeGivesTheSameCurves() throws ExampleException {
        Picture positive = paper().stroke(Part.BRACKET.at(POSE), 2, Color.BLACK).picture();
        byte[] samples = positive.samples().clone();
        for (int i = 0; i < samples.length; i += positive.channels()) {
            samples[i] = (byte) ~samples[i];
        }
        assertThat(ExampleShape.ofDrawing(new Picture(300, 240, positive.channels(), samples)))
                .isEqualTo(ExampleShape.ofDrawing(positive));
    }

    @Test
    void strokesAndFilledAreasCanBeMixed() throws ExampleException {
        Pose inner = new Pose(150, 120, 0.6, 0);
        ExampleShape shape = ExampleShape.ofDrawing(paper().stroke(Part.CIRCLE.at(POSE), 2, Color.BLACK)
                .fill(Part.SQUARE, inner, Color.BLACK)
                .picture());
        assertThat(shape.curves()).hasSize(2).allMatch(Polyline::closed);
        assertThat(Part.SQUARE.farthest(shape.curves().subList(0, 1), inner)).isLessThan(0.6);
        assertThat(Part.CIRCLE.farthest(shape.curves().subList(1, 2), POSE)).isLessThan(0.6);
    }

    @Test
    void strayDotsAreIgnored() throws ExampleException {
        Scene drawing = paper().stroke(Part.BRACKET.at(POSE), 2, Color.BLACK)
                .fill(new Ellipse2D.Double(280, 220, 9, 9), Color.BLACK)
                .fill(new Ellipse2D.Double(0, 0, 4, 4), Color.BLACK)
                .fill(new Ellipse2D.Double(170, 150, 4, 4), Color.BLACK);
        assertTraces(ExampleShape.ofDrawing(drawing.picture()), POSE, 1.5);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aPhotoOfPaperIsReadDespiteUnevenLightAndTheTable(boolean filled) throws ExampleException {
        Scene photo = new Scene(300, 240, Scene.LIGHT).stroke(Part.BRACKET.at(POSE), filled ? 0.01 : 3, Scene.DARK);
        if (filled) {
            photo.fill(Part.BRACKET, POSE, Color.BLACK);
        } else {
            photo.fill(new Rectangle2D.Double(0, 225, 300, 15), Scene.DARK);
        }
        assertTraces(ExampleShape.ofDrawing(photo.shade(0.5f).noise(3, 1).picture()), POSE, 2);
    }

    @ParameterizedTest
    @EnumSource(names = {"BRACKET", "GEAR", "WASHER", "ELLIPSE"})
    void aSilhouetteMayFillItsPicture(Part part) throws ExampleException {
        Box box = part.box(new Pose(0, 0, 1, 0));
        Pose pose = new Pose(box.width() / 2, box.height() / 2, 1, 0);
        Scene tight = new Scene((int) Math.round(box.width()), (int) Math.round(box.height()), Color.WHITE);
        ExampleShape shape =
                ExampleShape.ofDrawing(tight.fill(part, pose, Color.BLACK).picture());
        assertThat(shape.curves()).hasSameSizeAs(part.outline(pose));
        assertThat(part.farthest(shape.curves(), pose)).isLessThan(0.8);
    }

    @ParameterizedTest
    @CsvSource({"32,0.25,0.7", "2200,16,3", "2200,0.5,0.7"})
    void tinyAndHugePicturesAreTracedInTheirOwnPixels(int side, double scale, double tolerance)
            throws ExampleException {
        Pose pose = new Pose(side / 2.0, side / 2.0, scale, 0);
        Scene drawing = new Scene(side, side, Color.WHITE).fill(Part.BRACKET, pose, Color.BLACK);
        assertTraces(ExampleShape.ofDrawing(drawing.picture()), pose, tolerance);
    }

    @Test
    void tooLittleShapeIsRefusedWithTheReason() {
        assertRefused(new Scene(1, 1, Color.BLACK), "no outline");
        assertRefused(paper(), "no outline");
        assertRefused(new Scene(99, 99, Color.GRAY).noise(20, 1), "no outline");
        assertRefused(paper().fill(new Ellipse2D.Double(40, 40, 7, 7), Color.BLACK), "pixels across");
        assertRefused(paper().stroke(new Line2D.Double(20, 30, 250, 170), 3, Color.BLACK), "straight line");
    }

    private static Scene paper() {
        return new Scene(300, 240, Color.WHITE);
    }

    private static void assertRefused(Scene drawing, String reason) {
        assertThatThrownBy(() -> ExampleShape.ofDrawing(drawing.picture()))
                .isInstanceOf(ExampleException.class)
                .hasMessageContaining(reason);
    }

    private static void assertTraces(ExampleShape shape, Pose pose, double tolerance) {
        assertThat(shape.curves()).hasSize(2).allMatch(Polyline::closed);
        assertThat(Part.BRACKET.farthest(shape.curves(), pose)).isLessThan(tolerance);
        assertThat(shape.box().overlap(Part.BRACKET.box(pose))).isGreaterThan(0.94);
    }
}
