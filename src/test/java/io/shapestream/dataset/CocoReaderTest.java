package io.shapestream.dataset;

import static io.shapestream.dataset.LabelFolder.MUG;
import static io.shapestream.dataset.LabelFolder.boxes;
import static io.shapestream.dataset.LabelFolder.objects;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.shapestream.geometry.Box;
import io.shapestream.geometry.Polyline;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CocoReaderTest {
    private static final String BOX = "'bbox': [20, 10, 60, 50]";

    private final LabelFolder folder;

    CocoReaderTest(@TempDir Path root) {
        folder = new LabelFolder(root);
    }

    /** The second is what pycocotools makes of the first: a frame of 9 by 50 round a hole of 3 by 30. */
    @ParameterizedTest
    @ValueSource(
            strings = {
                "[2010, 50, 50, 50, 50, 50, 50, 10, 30, 10, 50, 10, 30, 10, 50, 10, 30, 10, 50, 50, 50, 50, 50, 50, 17140]",
                "'jn1b1b10000hN\\\\O0d00\\\\O0d00\\\\O0d0X10000Rf`0'"
            })
    void aRunLengthMaskGivesItsRimAndItsHole(String counts) throws IOException {
        LabelledObject frame = objects(folder.coco("'segmentation': {'size': [100, 200], 'counts': " + counts + "}"))
                .get(0);

        assertThat(frame.box()).isEqualTo(new Box(20, 10, 9, 50));
        assertThat(frame.outline())
                .allMatch(Polyline::closed)
                .extracting(curve -> Polyline.bounds(List.of(curve)))
                .containsExactly(frame.box(), new Box(23, 20, 3, 30));
    }

    @ParameterizedTest
    @ValueSource(strings = {"photos\\\\a.png", "C:\\\\Users\\\\Ann\\\\photos\\\\A.PNG", "/home/ann/set/photos/a.png"})
    void pathsFromOtherMachinesAndIdsFromZeroAreRead(String written) throws IOException {
        Path image = folder.image("photos/a.png");

        Dataset data = Datasets.read(folder.json(
                "coco.json",
                "{'annotations': [{'id': 0, 'image_id': 0, 'category_id': '0', " + BOX
                        + "}], 'images': [{'id': 0, 'file_name': '" + written
                        + "'}], 'categories': [{'id': 0, 'name': 'mug'}]}"));

        assertThat(data.images()).extracting(LabelledImage::file).containsExactly(image);
        assertThat(data.images().get(0).id()).isZero();
        assertThat(data.categories()).containsExactly(new Dataset.Category(0, "mug"));
        assertThat(boxes(data)).containsExactly(MUG);
    }

    @Test
    void theImagesOfTheOfficialLayoutAreFound() throws IOException {
        folder.image("train2017/a.png");
        Path image = folder.image("val2017/a.png");

        assertThat(Datasets.read(folder.json("annotations/instances_val2017.json", oneImage("'file_name': 'a.png'")))
                        .images())
                .extracting(LabelledImage::file)
                .containsExactly(image);
    }

    @Test
    void aCrowdIsIgnoredAndCrowdsAloneAreRefused() throws IOException {
        assertThat(objects(folder.coco(BOX, "'bbox': [90, 0, 99, 99], 'iscrowd': 1")))
                .extracting(LabelledObject::ignored)
                .containsExactly(false, true);
        assertThatThrownBy(() -> folder.coco(BOX + ", 'iscrowd': true")).hasMessageContaining("no usable object");
    }

    @Test
    void everyBoxThatIsRepairedOrLeftOutIsNamed() throws IOException {
        Dataset data = folder.coco(
                "'id': 11, 'bbox': [0, 40, 193, 15]",
                "'id': 12, 'bbox': [180, 90, 30, 30]",
                "'id': 13, 'bbox': [80, 60, -60, -50]",
                "'id': 14, 'bbox': [5, 5, 0, 9]",
                "'id': 15, 'bbox': [300, 5, 9, 9]",
                "'id': 16, 'bbox': [0, 40, 193, 15]",
                "'id': 17, 'bbox': [1, 1, 9, 9], 'category_id': 8");

        assertThat(boxes(data)).containsExactly(new Box(0, 40, 193, 15), MUG, new Box(180, 90, 20, 10));
        assertThat(data.notes())
                .satisfiesExactly(
                        note -> assertThat(note).contains("annotation 12 in a.png", "clipped"),
                        note -> assertThat(note).contains("annotation 13", "negative"),
                        note -> assertThat(note).contains("annotation 14", "no area"),
                        note -> assertThat(note).contains("annotation 15", "outside"),
                        note -> assertThat(note).contains("annotation 16", "repeats"),
                        note -> assertThat(note).contains("annotation 17", "no category"));
    }

    @Test
    void aPolygonThatIsOnlyTheBoxIsNoOutline() throws IOException {
        assertThat(objects(folder.coco(BOX + ", 'segmentation': [[20, 10, 80, 10, 80, 60, 20, 60]]"))
                        .get(0)
                        .outline())
                .isEmpty();
    }

    @Test
    void aSizeFromBeforeTheExifTurnIsNotedAndTheBoxKept() throws IOException {
        folder.image("a.png");

        Dataset data =
                Datasets.read(folder.json("coco.json", oneImage("'file_name': 'a.png', 'width': 100, 'height': 200")));

        assertThat(boxes(data)).containsExactly(MUG);
        assertThat(data.notes()).singleElement().asString().contains("a.png", "100x200", "200x100");
    }

    @Test
    void labelsFollowAnImageThatWasResized() throws IOException {
        folder.image("a.png");

        Dataset data =
                Datasets.read(folder.json("coco.json", oneImage("'file_name': 'a.png', 'width': 400, 'height': 200")));

        assertThat(boxes(data)).containsExactly(new Box(10, 5, 30, 25));
        assertThat(data.notes()).singleElement().asString().contains("scaled");
    }

    @Test
    void labelsWhoseImagesAreAllMissingAreRefused() throws IOException {
        Path file = folder.json("coco.json", oneImage("'file_name': 'a.png', 'width': 200, 'height': 100"));

        assertThatThrownBy(() -> Datasets.read(file)).hasMessageContaining("a.png: no such file");
    }

    private static String oneImage(String fields) {
        return "{'images': [{'id': 1, " + fields + "}], 'categories': [{'id': 1, 'name': 'mug'}],"
                + " 'annotations': [{'image_id': 1, 'category_id': 1, " + BOX + "}]}";
    }
}
