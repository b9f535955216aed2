package io.shapestream.evaluation;

import static java.awt.image.BufferedImage.TYPE_3BYTE_BGR;
import static java.awt.image.BufferedImage.TYPE_BYTE_GRAY;
import static java.awt.image.BufferedImage.TYPE_BYTE_INDEXED;
import static java.awt.image.BufferedImage.TYPE_INT_ARGB;
import static java.awt.image.BufferedImage.TYPE_USHORT_GRAY;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.shapestream.dataset.Dataset;
import io.shapestream.dataset.Datasets;
import io.shapestream.dataset.LabelledImage;
import io.shapestream.dataset.LabelledObject;
import io.shapestream.detection.Detector;
import io.shapestream.detection.SearchOptions;
import io.shapestream.geometry.Box;
import io.shapestream.training.Progress;
import io.shapestream.training.Trainer;
import io.shapestream.training.TrainingOptions;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Real files through a real detector. */
class EvaluationRunTest {
    private static Detector detector;
    private static Dataset anvils;

    private final Path folder;

    EvaluationRunTest(@TempDir Path folder) {
        this.folder = folder;
    }

    @BeforeAll
    static void train(@TempDir Path folder) throws Exception {
        anvils = Datasets.read(Anvils.labelled(folder, "train", 6));
        detector = Detector.of(List.of(new Trainer(TrainingOptions.DEFAULTS, Progress.SILENT).train(anvils)));
    }

    @Test
    void theSameObjectIsFoundInEveryKindOfImage() throws IOException {
        Evaluation run = run(
                anvil("a.jpg", 200, 160, TYPE_3BYTE_BGR),
                anvil("grey.jpg", 200, 160, TYPE_BYTE_GRAY),
                anvil("deep.tiff", 200, 160, TYPE_USHORT_GRAY),
                anvil("transparent.png", 200, 160, TYPE_INT_ARGB),
                anvil("palette.gif", 200, 160, TYPE_BYTE_INDEXED),
                anvil("a.bmp", 200, 160, TYPE_3BYTE_BGR),
                anvil("a.pnm", 200, 160, TYPE_BYTE_GRAY));

        assertThat(run.scores().get("anvil").at(0.5).recall()).isEqualTo(1);
        assertThat(run.regionRecall("anvil")).isEqualTo(1);
    }

    @Test
    void framesOfAnySizeWorkAndFlatOnesGiveNothing() throws IOException {
        Evaluation run = run(
                anvil("filled.png", 104, 74, TYPE_BYTE_GRAY),
                anvil("wide.jpg", 1280, 670, TYPE_3BYTE_BGR),
                anvil("large.jpg", 4000, 3000, TYPE_BYTE_GRAY),
                flat(1),
                flat(65));

        assertThat(run.failures()).isEmpty();
        assertThat(run.scores().get("anvil").at(0.5).recall()).isEqualTo(1);
        assertThat(run.scores().get("anvil").at(0.5).precision()).isEqualTo(1);
    }

    @Test
    void anUnreadableImageIsReportedAndTheRestAreScored() throws IOException {
        LabelledImage damaged = anvil("damaged.jpg", 200, 160, TYPE_BYTE_GRAY);
        Files.writeString(damaged.file(), "no pixels");

        Evaluation run = run(damaged, anvil("sound.jpg", 200, 160, TYPE_BYTE_GRAY));

        assertThat(run.failures()).singleElement().asString().contains("damaged.jpg", "not an image");
        assertThat(run.scores().get("anvil").averagePrecision()).isEqualTo(0.5);
    }

    @Test
    void dataWithNoneOfTheModelsClassesIsRefused() {
        Dataset mugs = Made.data(Made.image(1, Made.object("mug", 0)));

        assertThatThrownBy(() -> Evaluation.run(detector, SearchOptions.DEFAULTS, mugs, 1, Progress.SILENT))
                .hasMessageContainingAll("[mug]", "[anvil]");
    }

    private static Evaluation run(LabelledImage... images) throws IOException {
        return Evaluation.run(detector, SearchOptions.DEFAULTS, anvils.withImages(List.of(images)), 2, Progress.SILENT);
    }

    private LabelledImage anvil(String name, int width, int height, int type) throws IOException {
        Box box = Box.around(width / 2.0, height / 2.0, 100, 70);
        BufferedImage image = Anvils.picture(width, height, (int) box.x(), (int) box.y(), type);
        return saved(name, image, List.of(new LabelledObject("anvil", box, List.of(), List.of(), false)));
    }

    private LabelledImage flat(int side) throws IOException {
        return saved(side + ".png", new BufferedImage(side, side, TYPE_3BYTE_BGR), List.of());
    }

    private LabelledImage saved(String name, BufferedImage image, List<LabelledObject> objects) throws IOException {
        Path file = folder.resolve(name);
        ImageIO.write(image, name.substring(name.indexOf('.') + 1), file.toFile());
        return new LabelledImage(name.hashCode(), file, image.getWidth(), image.getHeight(), objects);
    }
}
