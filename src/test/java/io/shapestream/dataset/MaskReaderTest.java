package io.shapestream.dataset;

import static io.shapestream.dataset.LabelFolder.MUG;
import static io.shapestream.dataset.LabelFolder.SWAN;
import static io.shapestream.dataset.LabelFolder.boxes;
import static io.shapestream.dataset.LabelFolder.objects;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.shapestream.geometry.Box;
import io.shapestream.geometry.Polyline;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.function.IntBinaryOperator;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MaskReaderTest {
    private final LabelFolder folder;

    MaskReaderTest(@TempDir Path root) {
        folder = new LabelFolder(root.resolve("washer"));
    }

    @ParameterizedTest
    @CsvSource({"0, 255, 0", "0, 1, 0", "255, 0, 0", "0, 255, 3"})
    void aRingGivesItsRimAndItsHoleHoweverItIsPainted(int ground, int ink, double softness) throws IOException {
        Dataset data = read((x, y) -> {
            double inside = 10 - Math.abs(Math.hypot(x + 0.5 - 100, y + 0.5 - 50) - 30);
            return ground + (int) ((ink - ground) * Math.max(0, Math.min(1, 0.5 + inside / (softness + 1e-9))));
        });

        LabelledObject ring = objects(data).get(0);
        assertThat(ring.className()).isEqualTo("washer");
        assertThat(boxes(data)).containsExactly(new Box(60, 10, 80, 80));
        assertThat(ring.outline()).hasSize(2).allMatch(Polyline::closed);
        assertThat(ring.outline().get(1).length()).isCloseTo(2 * Math.PI * 20, within(10.0));
    }

    @Test
    void patchesAreObjectsAndSpecksAreNamed() throws IOException {
        Dataset data = read((x, y) -> covers(MUG, x, y) || covers(SWAN, x, y) || (x == 3 && y == 90) ? 255 : 0);

        assertThat(boxes(data)).containsExactly(MUG, SWAN);
        assertThat(data.notes()).singleElement().asString().contains("a_mask.png", "specks");
    }

    @Test
    void levelsTellTouchingObjectsApart() throws IOException {
        Box beside = new Box(80, 20, 30, 30);

        assertThat(boxes(read((x, y) -> covers(MUG, x, y) ? 1 : covers(beside, x, y) ? 2 : 0)))
                .containsExactly(MUG, beside);
    }

    @Test
    void levelsAreClassesWhenAListNamesThem() throws IOException {
        folder.text("classes.txt", "background\nswan\nmug\n");

        assertThat(objects(read((x, y) -> covers(MUG, x, y) ? 2 : covers(SWAN, x, y) ? 1 : y > 90 ? 255 : 0)))
                .extracting(object -> object.className() + " " + object.box().x())
                .containsExactly("mug 20.0", "swan 110.0");
    }

    @Test
    void theVocPaletteNumbersClassesToo() throws IOException {
        BufferedImage mask = new BufferedImage(LabelFolder.WIDTH, LabelFolder.HEIGHT, BufferedImage.TYPE_INT_RGB);
        for (int i = 0; i < mask.getWidth() * mask.getHeight(); i++) {
            int x = i % mask.getWidth();
            int y = i / mask.getWidth();
            mask.setRGB(x, y, covers(MUG, x, y) ? 0x808000 : covers(SWAN, x, y) ? 0x800000 : y > 90 ? 0xe0e0c0 : 0);
        }
        folder.image("a.png");
        folder.text("classes.txt", "swan\nbottle\nmug\n");
        ImageIO.write(mask, "png", folder.root().resolve("a_mask.png").toFile());

        assertThat(objects(folder.read()))
                .extracting(object -> object.className() + " " + object.box().x())
                .containsExactly("mug 20.0", "swan 110.0");
    }

    @Test
    void publishedOutlineStrokesGoToTheirBoxes() throws IOException {
        folder.image("a.png");
        folder.image("a_edges.png");
        folder.text("a_swans.groundtruth", "110 30 180 70\n20 10 80 60\n5 5 6 8\n");
        Box hollow = new Box(23, 13, 54, 44);
        folder.image("a_half_swans_outlines.png", (x, y) -> covers(MUG, x, y) && !covers(hollow, x, y) ? 255 : 227);

        Dataset data = folder.read();

        assertThat(data.summary()).isEqualTo("ETHZ/INRIA: 1 image; swan 2 (1 with outlines)");
        assertThat(Polyline.bounds(objects(data).get(0).outline())).isEqualTo(MUG);
        assertThat(data.notes()).singleElement().asString().contains("line 3", "sliver");
    }

    @Test
    void everyHoleOfARandomMaskLiesWithinItsOwnRim() throws IOException {
        Random random = new Random(1);
        for (int trial = 0; trial < 50; trial++) {
            byte[] cells = new byte[20 * 20];
            for (int i = 0; i < cells.length; i++) {
                cells[i] = (byte) (random.nextInt(3) == 0 ? 2 * random.nextInt(2) : 1);
            }
            byte[] values = new byte[60 * 60];
            int ones = 0;
            for (int i = 0; i < values.length; i++) {
                values[i] = cells[i / 180 * 20 + i % 60 / 3];
                ones += values[i] == 1 ? 1 : 0;
            }

            List<Blob> blobs = new Mask(0, 0, 60, 60, values).blobs("random");

            assertThat(blobs)
                    .allMatch(blob -> Polyline.bounds(blob.curves()).equals(Polyline.bounds(List.of(blob.rim()))));
            // Cutting a corner takes half a pixel from each rim, and gives it to the patch at each hole.
            double traced = blobs.stream()
                    .filter(blob -> blob.value() == 1)
                    .flatMap(blob -> blob.curves().stream())
                    .mapToDouble(curve -> area(curve) + Math.signum(area(curve)) / 2)
                    .sum();
            assertThat(traced).isEqualTo(ones);
        }
    }

    private static double area(Polyline curve) {
        double twice = 0;
        for (int i = 1; i < curve.size(); i++) {
            twice += curve.x(i) * curve.y(i - 1) - curve.x(i - 1) * curve.y(i);
        }
        return twice / 2;
    }

    private static boolean covers(Box box, int x, int y) {
        return box.contains(x + 0.5, y + 0.5);
    }

    private Dataset read(IntBinaryOperator mask) throws IOException {
        folder.image("a.png");
        folder.image("a_mask.png", mask);
        return folder.read();
    }
}
