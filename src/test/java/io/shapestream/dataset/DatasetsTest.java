package io.shapestream.dataset;

import static io.shapestream.dataset.LabelFolder.MUG;
import static io.shapestream.dataset.LabelFolder.SWAN;
import static io.shapestream.dataset.LabelFolder.boxes;
import static io.shapestream.dataset.LabelFolder.objects;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.shapestream.dataset.LabelFolder.Format;
import io.shapestream.geometry.Box;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class DatasetsTest {
    private static final List<String> ODD_VALUES = List.of(
            "",
            "0",
            "-1",
            "1e999",
            "-1e308",
            "NaN",
            "99999999999999999999",
            "null",
            "[]",
            "{}",
            "[[]]",
            "\"\"",
            "\"\\u0000\"",
            "\0",
            "\n",
            "..",
            "/",
            "<",
            "&x;",
            "\u00ff",
            "0.5",
            "[".repeat(5000),
            "<a>".repeat(5000));

    private final LabelFolder folder;

    DatasetsTest(@TempDir Path root) {
        folder = new LabelFolder(root.resolve("spare parts"));
    }

    @ParameterizedTest
    @EnumSource
    void theSameLabelsInAnyFormatGiveTheSameData(Format format) throws IOException {
        Random random = new Random(1);
        for (int trial = 0; trial < 10; trial++) {
            Box mug = randomBox(random);
            Box swan = randomBox(random);
            folder.write(format, mug, swan);
            folder.text("images/Thumbs.db", "x");
            folder.text("README.txt", "Photos from line 2");
            folder.json("notes.json", "{'year': 2020}");

            Dataset data = folder.read();

            assertThat(data.images())
                    .extracting(image -> LabelFile.name(image.file()))
                    .containsExactly("a.png", "b.png");
            assertThat(data.categories()).extracting(Dataset.Category::name).containsExactly("mug", "swan");
            assertThat(objects(data)).extracting(LabelledObject::className).containsExactly("mug", "swan");
            assertThat(boxes(data)).containsExactly(mug, swan);
            assertThat(data.notes()).noneMatch(note -> note.contains("repaired") || note.contains("left out"));
        }
    }

    @Test
    void theSamePolygonInAnyFormatGivesTheSameObject() throws IOException {
        LabelFolder yolo = new LabelFolder(folder.root().resolve("yolo"));
        yolo.image("a.png");
        yolo.text("classes.txt", "mug\n");
        yolo.text("a.txt", "0 0.1 0.1 0.4 0.15 0.25 0.6\n");
        LabelFolder labelMe = new LabelFolder(folder.root().resolve("labelme"));
        labelMe.image("a.png");
        labelMe.json("a.json", "{'shapes': [{'label': 'mug', 'points': [[20, 10], [80, 15], [50, 60]]}]}");

        List<LabelledObject> fromCoco =
                objects(folder.coco("'bbox': [20, 10, 60, 50], 'segmentation': [[20, 10, 80, 15, 50, 60]]"));

        assertThat(fromCoco).isEqualTo(objects(yolo.read())).isEqualTo(objects(labelMe.read()));
        assertThat(fromCoco.get(0).outline().get(0).toArray()).containsExactly(20, 10, 80, 15, 50, 60, 20, 10);
    }

    @ParameterizedTest
    @EnumSource(mode = EnumSource.Mode.EXCLUDE, names = "COCO")
    void theFolderOfImagesWillDo(Format format) throws IOException {
        folder.write(format, MUG, SWAN);

        assertThat(boxes(Datasets.read(folder.root().resolve("images")))).containsExactly(MUG, SWAN);
    }

    @ParameterizedTest
    @EnumSource(mode = EnumSource.Mode.EXCLUDE, names = "MASKS")
    void aFileSavedOnWindowsReadsTheSame(Format format) throws IOException {
        Path file = folder.write(format, MUG, SWAN);
        Files.writeString(file, "\ufeff" + Files.readString(file).replace("\n", "\r\n") + "\r\n");

        assertThat(boxes(folder.read())).containsExactly(MUG, SWAN);
    }

    @ParameterizedTest
    @EnumSource
    void anyDamageGivesSoundDataOrAnErrorThatNamesAFile(Format format) throws IOException {
        Random random = new Random(format.name().hashCode());
        Path file = folder.write(format, MUG, SWAN);
        damageRepeatedly(file, random);
        if (format == Format.YOLO) {
            damageRepeatedly(folder.root().resolve("data.yaml"), random);
        }
    }

    @Test
    void anyDamageToOutlinesGivesSoundDataOrAnErrorThatNamesAFile() throws IOException {
        folder.coco(
                "'segmentation': {'size': [100, 200], 'counts': [2010, 50, 50, 50, 17840]}",
                "'segmentation': [[1, 2, 30, 4, 5, 60]]",
                "'segmentation': {'size': [100, 200], 'counts': 'jn1b1b10000hN\\\\O0d00\\\\O0d00\\\\O0d0X10000Rf`0'}");
        damageRepeatedly(folder.root().resolve("coco.json"), new Random(1));
        Files.delete(folder.root().resolve("coco.json"));
        damageRepeatedly(folder.json("a.json", """
                {'imageWidth': 200, 'imageHeight': 100, 'shapes': [
                 {'label': 'a', 'group_id': 1, 'shape_type': 'circle', 'points': [[50, 50], [60, 70]]},
                 {'label': 'a', 'group_id': 1, 'shape_type': 'rectangle', 'points': [[20, 20], [80, 80]]},
                 {'label': 'a', 'shape_type': 'linestrip', 'points': [[40, 40], [50, 55], [60, 40]]}]}
                """), new Random(2));
    }

    @Test
    void anUnreadableImageIsNamedAndTheOthersStay() throws IOException {
        folder.write(Format.COCO, MUG, SWAN);
        folder.text("images/b.png", "no pixels");

        Dataset data = folder.read();

        assertThat(data.images()).hasSize(2);
        assertThat(data.notes()).singleElement().asString().contains("b.png", "not an image");
        assertThat(data.summary()).isEqualTo("COCO: 2 images (1 without objects); mug 1; swan 1");
    }

    @Test
    void anImageLabelledInAnotherFormatIsNotTakenAsBackground() throws IOException {
        folder.write(Format.LABELME, MUG, SWAN);
        folder.text("images/b.txt", "0 0.5 0.5 0.2 0.2");

        Dataset data = folder.read();

        assertThat(data.images()).hasSize(1);
        assertThat(data.notes()).singleElement().asString().contains("b.png: left out", "another format");
    }

    @Test
    void whatHoldsNoLabelsIsRefusedWithTheCause() throws IOException {
        folder.image("a.png");

        assertThatThrownBy(folder::read).hasMessageContainingAll("found no labels", "YOLO");
        assertThatThrownBy(() -> Datasets.read(folder.root().resolve("gone.json")))
                .hasMessageEndingWith("gone.json: no such file");
        folder.json("labels.json", "{'images': [\n{'id': 1,,");
        assertThatThrownBy(folder::read).hasMessageContainingAll("labels.json, line 2", "not valid JSON");
    }

    @Test
    void otherFilesCanStandInForTheImages() throws IOException {
        folder.write(Format.COCO, MUG, SWAN);

        Dataset maps = folder.read().withFiles(file -> Path.of("maps").resolve(LabelFile.name(file)));

        assertThat(maps.images().get(0).file()).isEqualTo(Path.of("maps/a.png"));
        assertThat(boxes(maps)).containsExactly(MUG, SWAN);
    }

    /** Replaces words of the file with odd values, or cuts it short, and then puts it back. */
    private void damageRepeatedly(Path file, Random random) throws IOException {
        String sound = Files.readString(file, ISO_8859_1);
        List<MatchResult> words = Pattern.compile("\"[^\"]*\"|\\[[^\\[\\]]*]|[\\w.]+")
                .matcher(sound)
                .results()
                .toList();
        List<MatchResult> tokens =
                Pattern.compile("[\\w.]+|\\S").matcher(sound).results().toList();
        for (int trial = 0; trial < Integer.getInteger("trials", 80); trial++) {
            List<MatchResult> places = random.nextBoolean() ? words : tokens;
            MatchResult place = places.get(random.nextInt(places.size()));
            String rest = random.nextInt(10) == 0 ? "" : sound.substring(place.end());
            String odd = ODD_VALUES.get(random.nextInt(ODD_VALUES.size()));
            Files.writeString(file, sound.substring(0, place.start()) + odd + rest, ISO_8859_1);
            try {
                assertThat(boxes(folder.read())).isNotEmpty().allSatisfy(box -> {
                    assertThat(box.area()).isGreaterThanOrEqualTo(1);
                    assertThat(new Box(0, 0, 200.01, 100.01).contains(box.right(), box.bottom()))
                            .isTrue();
                });
            } catch (DatasetException e) {
                assertThat(e.getMessage())
                        .startsWith(folder.root().toString())
                        .doesNotContain("Exception", "fasterxml");
            }
        }
        Files.writeString(file, sound, ISO_8859_1);
    }

    private static Box randomBox(Random random) {
        return new Box(random.nextInt(100), random.nextInt(50), 6 + random.nextInt(90), 6 + random.nextInt(40));
    }
}
