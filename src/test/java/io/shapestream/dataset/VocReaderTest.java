package io.shapestream.dataset;

import static io.shapestream.dataset.LabelFolder.MUG;
import static io.shapestream.dataset.LabelFolder.boxes;
import static io.shapestream.dataset.LabelFolder.objects;
import static io.shapestream.dataset.LabelFolder.vocObject;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.shapestream.geometry.Box;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class VocReaderTest {
    private final LabelFolder folder;

    VocReaderTest(@TempDir Path root) {
        folder = new LabelFolder(root);
    }

    @Test
    void decimalCoordinatesAreRead() throws IOException {
        assertThat(boxes(read(vocObject("mug", "21.0", " 11.5 ", "80.0", "6e1"))))
                .containsExactly(new Box(20, 10.5, 60, 49.5));
    }

    @Test
    void oneBoxAtZeroShowsThatAllCountFromZero() throws IOException {
        Dataset data = read(vocObject("mug", 20, 10, 80, 60) + vocObject("swan", 0, 5, 30, 40));

        assertThat(boxes(data)).containsExactly(MUG, new Box(0, 5, 30, 35));
        assertThat(data.notes()).singleElement().asString().contains("object 2", "count from 0");
    }

    @Test
    void aDifficultObjectIsIgnoredAndAPartIsNoObject() throws IOException {
        String part = vocObject("handle", 1, 1, 9, 9).replace("object>", "part>");
        String hard = vocObject("swan", 101, 11, 150, 50).replace("<name>", part + "<difficult>1</difficult><name>");

        assertThat(objects(read(vocObject("mug", 21, 11, 80, 60) + hard)))
                .extracting(object -> object.className() + " " + object.ignored() + " "
                        + object.box().x())
                .containsExactly("mug false 20.0", "swan true 100.0");
    }

    @Test
    void aStaleFileNameAndTheKitsMaskFoldersDoNoHarm() throws IOException {
        folder.image("SegmentationClass/a.png");

        assertThat(read("<filename>IMG_0042.jpg</filename>" + vocObject("mug", 21, 11, 80, 60))
                        .images())
                .extracting(LabelledImage::file)
                .containsExactly(folder.root().resolve("JPEGImages/a.png"));
    }

    @Test
    void anOutsideEntityIsNeverResolved() throws IOException {
        Path outside = folder.text("outside.dat", "private");
        folder.image("a.png");
        folder.text(
                "a.xml",
                "<!DOCTYPE annotation [<!ENTITY x SYSTEM '" + outside.toUri() + "'>]><annotation>"
                        + vocObject("&x;", 21, 11, 80, 60) + "</annotation>");

        assertThatThrownBy(folder::read).hasMessageEndingWith("a.xml, line 1: a DOCTYPE is not allowed; remove it");
    }

    private Dataset read(String content) throws IOException {
        folder.image("JPEGImages/a.png");
        folder.text("Annotations/a.xml", "<annotation>" + content + "</annotation>");
        return folder.read();
    }
}
