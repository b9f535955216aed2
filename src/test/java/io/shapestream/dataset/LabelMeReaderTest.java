package io.shapestream.dataset;

import static io.shapestream.dataset.LabelFolder.MUG;
import static io.shapestream.dataset.LabelFolder.boxes;
import static io.shapestream.dataset.LabelFolder.objects;
import static org.assertj.core.api.Assertions.assertThat;

import io.shapestream.geometry.Box;
import io.shapestream.geometry.Polyline;
import io.shapestream.image.Picture;
import io.shapestream.image.Pictures;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Base64;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LabelMeReaderTest {
    private static final String RECTANGLE = shape("mug", "rectangle", "[20, 10], [80, 60]");

    private final LabelFolder folder;

    LabelMeReaderTest(@TempDir Path root) {
        folder = new LabelFolder(root);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "[80, 60], [20, 10]",
                "[20, 60], [80, 10]",
                "[80, 10], [20, 60]",
                "[20, 10], [80, 10], [80, 60], [20, 60]"
            })
    void aRectangleDraggedFromAnyCornerIsTheSameBox(String points) throws IOException {
        assertThat(boxes(read(shape("mug", "rectangle", points)))).containsExactly(MUG);
    }

    @Test
    void aLineIsAFragmentOfTheObjectThatItLiesOn() throws IOException {
        Dataset data = read(
                shape("handle", "linestrip", "[70, 20], [81, 30], [70, 40]"),
                shape("mug", "rectangle", "[110, 10], [170, 60]"),
                RECTANGLE,
                shape("mug", "line", "[0, 90], [30, 95]"),
                shape("mug", "point", "[5, 5]"));

        assertThat(objects(data).get(0).fragments()).containsExactly(Polyline.of(70, 20, 81, 30, 70, 40));
        assertThat(objects(data).get(1).fragments()).isEmpty();
        assertThat(data.notes())
                .hasSize(2)
                .anyMatch(note -> note.contains("shape 4: left out"))
                .anyMatch(note -> note.contains("shape 5: left out"));
    }

    @Test
    void shapesOfOneGroupAreOneObject() throws IOException {
        Dataset data = read(
                shape("mug", "polygon", "[20, 10], [40, 10], [30, 30]") + ", 'group_id': 0",
                shape("mug", "polygon", "[60, 60], [80, 60], [70, 40]") + ", 'group_id': 0");

        assertThat(boxes(data)).containsExactly(MUG);
        assertThat(objects(data).get(0).outline()).hasSize(2);
    }

    @Test
    void aPolygonInsideItsRectangleIsOneObject() throws IOException {
        Dataset data = read(shape("mug", "polygon", "[21, 11], [79, 12], [50, 59]"), RECTANGLE);

        assertThat(boxes(data)).containsExactly(MUG);
        assertThat(objects(data).get(0).outline()).hasSize(1);
    }

    @Test
    void circlesAndMasksGiveOutlines() throws IOException {
        byte[] samples = new byte[60 * 50];
        Arrays.fill(samples, (byte) 1);
        samples[0] = 0;
        String png = Base64.getEncoder().encodeToString(Pictures.png(new Picture(60, 50, 1, samples)));

        Dataset data = read(
                shape("mug", "mask", "[20, 10], [79, 59]") + ", 'mask': '" + png + "'",
                shape("ring", "circle", "[150, 50], [156, 58]"));

        assertThat(boxes(data)).containsExactly(MUG, new Box(140, 40, 20, 20));
        assertThat(objects(data)).allMatch(object -> object.outline().size() == 1);
    }

    private static String shape(String label, String type, String points) {
        return "'label': '" + label + "', 'shape_type': '" + type + "', 'points': [" + points + "]";
    }

    private Dataset read(String... shapes) throws IOException {
        folder.image("a.png");
        folder.json("a.json", "{'imagePath': '..\\\\old\\\\a.png', 'shapes': [{" + String.join("}, {", shapes) + "}]}");
        return folder.read();
    }
}
