package io.shapestream.detection;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import io.shapestream.geometry.Pose;
import io.shapestream.image.ImageDecoder;
import io.shapestream.image.Picture;
import io.shapestream.training.TrainingException;
import java.awt.Color;
import java.awt.geom.Ellipse2D;
import java.io.ByteArrayOutputStream;
import java.util.List;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;

/** What a single drawing or photo may look like. */
class TeachingTest {
    private static final Pose PLACE = new Pose(170, 110, 1.1, 0);
    private static final Picture FRAME = new Scene(320, 240, Scene.LIGHT)
            .clutter(30, 30, 1)
            .fill(Part.BRACKET, PLACE, Scene.DARK)
            .picture();

    @Test
    void aDrawingWhiteOnBlackTeachesTheSameAsBlackOnWhite() throws Exception {
        assertSameAsBlackOnWhite(drawing(Color.BLACK, Color.WHITE).picture());
    }

    @Test
    void aDrawingOnATransparentGroundTeachesTheSameAsBlackOnWhite() throws Exception {
        ByteArrayOutputStream png = new ByteArrayOutputStream();
        ImageIO.write(drawing(new Color(0, 0, 0, 0), Color.BLACK).image(), "png", png);
        assertSameAsBlackOnWhite(ImageDecoder.decode(png.toByteArray()));
    }

    @Test
    void aStrayDotIsNotLearned() throws Exception {
        assertSameAsBlackOnWhite(drawing(Color.WHITE, Color.BLACK)
                .fill(new Ellipse2D.Double(185, 165, 5, 5), Color.BLACK)
                .picture());
    }

    @Test
    void aNearlyEmptyDrawingIsRefusedWithTheReason() {
        Scene dot = new Scene(200, 180, Color.WHITE).fill(new Ellipse2D.Double(50, 50, 5, 5), Color.BLACK);
        assertThatThrownBy(() -> Taught.fromDrawing(dot.picture()))
                .isInstanceOf(TrainingException.class)
                .hasMessageContaining("too little shape");
    }

    @Test
    void aSilhouetteThatFillsItsPictureIsLearned() throws Exception {
        Scene tight = new Scene(120, 84, Color.WHITE).fill(Part.BRACKET, new Pose(60, 42, 1, 0), Color.BLACK);
        assertThat(onlyDetection(Taught.fromDrawing(tight.picture())).box().overlap(Part.BRACKET.box(PLACE)))
                .isGreaterThan(0.9);
    }

    @Test
    void aPhotoWithARoughMaskIsLearned() throws Exception {
        Scene mask = new Scene(200, 180, Color.BLACK)
                .fill(Part.BRACKET, Taught.POSE, Color.WHITE)
                .stroke(Part.BRACKET.at(Taught.POSE), 16, Color.WHITE);
        Detection found = onlyDetection(
                Detector.of(List.of(Taught.TRAINER.fromPhoto(Taught.photoOf(Part.BRACKET), mask.picture(), "part"))));
        assertThat(found.box().overlap(Part.BRACKET.box(PLACE))).isGreaterThan(0.95);
        assertThat(found.scale()).isCloseTo(PLACE.scale(), within(0.01));
    }

    private static Scene drawing(Color ground, Color ink) {
        return new Scene(200, 180, ground).stroke(Part.BRACKET.at(Taught.POSE), 2, ink);
    }

    private static void assertSameAsBlackOnWhite(Picture drawing) throws Exception {
        Detection expected = onlyDetection(Taught.fromDrawing(Part.BRACKET));
        Detection found = onlyDetection(Taught.fromDrawing(drawing));
        assertThat(expected.box().overlap(Part.BRACKET.box(PLACE))).isGreaterThan(0.9);
        assertThat(found.box().overlap(expected.box())).isGreaterThan(0.99);
        assertThat(found.score()).isCloseTo(expected.score(), within(0.02));
    }

    private static Detection onlyDetection(Detector detector) {
        List<Detection> found = detector.detect(FRAME, SearchOptions.DEFAULTS).detections();
        assertThat(found).hasSize(1);
        return found.get(0);
    }
}
