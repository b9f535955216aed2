package io.shapestream.example;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.shapestream.contour.ContourSource;
import io.shapestream.detection.Part;
import io.shapestream.detection.Scene;
import io.shapestream.geometry.Polyline;
import io.shapestream.geometry.Pose;
import io.shapestream.image.Picture;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SymmetryTest {
    private static final Pose POSE = new Pose(110.4, 100.7, 1.1, 0.5);

    @ParameterizedTest
    @CsvSource({"BRACKET,1", "RECTANGLE,2", "ELLIPSE,2", "SQUARE,4", "GEAR,8", "CIRCLE,0", "WASHER,0", "KEYED_WASHER,1"
    })
    void theOrderIsFoundFromPolygonsDrawingsAndPhotos(Part part, int order) throws ExampleException {
        Scene scene = new Scene(220, 200, Scene.LIGHT).fill(part, POSE, Scene.DARK);
        assertThat(Symmetry.order(part.outline(new Pose(0, 0, 0.01, 0)))).isEqualTo(order);
        assertThat(Symmetry.order(ExampleShape.ofDrawing(scene.picture()).curves()))
                .isEqualTo(order);
        Picture photo = scene.noise(4, 1).picture();
        assertThat(Symmetry.order(ExampleShape.ofPhoto(photo, part.box(POSE), ContourSource.NETWORK)
                        .curves()))
                .isEqualTo(order);
    }

    @Test
    void theCentreIsThatOfTheTurns() {
        Symmetry symmetry = Symmetry.of(Part.GEAR.outline(POSE));
        assertThat(symmetry.centreX()).isCloseTo(POSE.x(), within(0.01));
        assertThat(symmetry.centreY()).isCloseTo(POSE.y(), within(0.01));
    }

    @Test
    void oneSmallHoleOffTheCentreBreaksIt() {
        List<Polyline> curves = new ArrayList<>(Part.GEAR.outline(POSE));
        curves.addAll(Part.CIRCLE.outline(new Pose(POSE.x() + 33, POSE.y(), 0.04, 0)));
        assertThat(Symmetry.order(curves)).isOne();
    }
}
