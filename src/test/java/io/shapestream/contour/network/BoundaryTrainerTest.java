package io.shapestream.contour.network;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import io.shapestream.image.Picture;
import io.shapestream.image.Pictures;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BoundaryTrainerTest {
    private final Sample scene = DrawnScene.lineArt(160, 96, new Random(7));

    @TempDir
    Path folder;

    @Test
    void aShortTrainingLearnsMuchOfWhatALongOneDoes() throws Exception {
        write("images/a.png", scene.picture());
        write("boundaries/a.png", map(255, 0));
        BoundaryData data = BoundaryData.read(folder);
        double untrained = loss(new BoundaryTrainer(1, 1, 1).train(data, done -> {}));
        double trained = loss(new BoundaryTrainer(80, 1, 2).train(data, done -> {}));
        double best = loss(BoundaryNetwork.builtIn());
        assertThat(trained).isLessThan((untrained + best) / 2);
    }

    @Test
    void theSeedAloneDecidesTheWeights() throws Exception {
        write("images/a.png", scene.picture());
        write("boundaries/a.png", map(255, 0));
        BoundaryData data = BoundaryData.read(folder);
        byte[] first = new BoundaryTrainer(3, 5, 1).train(data, done -> {}).toBytes();
        assertThat(new BoundaryTrainer(3, 5, 3).train(data, done -> {}).toBytes())
                .isEqualTo(first);
        assertThat(new BoundaryTrainer(3, 6, 1).train(data, done -> {}).toBytes())
                .isNotEqualTo(first);
    }

    @Test
    void theTestSetIsNeverReadAndMapsOfEitherPolarityAreTheSame() throws IOException {
        for (String set : new String[] {"train", "val", "test"}) {
            write("images/" + set + "/7.png", scene.picture());
            write("boundaries/" + set + "/7-0.png", set.equals("val") ? map(0, 255) : map(1, 0));
        }
        BoundaryData data = BoundaryData.read(folder);
        assertThat(data.pictureCount()).isEqualTo(2);
        for (int i = 0; i < 160 * 96; i++) {
            assertThat(data.samples().get(0).target(i))
                    .isEqualTo(data.samples().get(1).target(i));
        }
    }

    @Test
    void aMissingOrMisfittingMapIsNamed() throws IOException {
        write("images/a.png", scene.picture());
        write("boundaries/b.png", map(255, 0));
        assertThatIOException().isThrownBy(() -> BoundaryData.read(folder)).withMessageContaining("a.png has no bound");
        write("boundaries/a-1.png", new Picture(20, 20, 1, new byte[400]));
        assertThatIOException().isThrownBy(() -> BoundaryData.read(folder)).withMessageContaining("a-1.png is 20x20");
    }

    private double loss(BoundaryNetwork network) throws IOException {
        return new BackwardPass().loss(Filters.forward(WeightsFile.decode(network.toBytes(), "weights")), scene);
    }

    private Picture map(int line, int ground) {
        byte[] levels = new byte[160 * 96];
        for (int i = 0; i < levels.length; i++) {
            levels[i] = (byte) (scene.target(i) > 0.77f ? line : ground);
        }
        return new Picture(160, 96, 1, levels);
    }

    private void write(String name, Picture picture) throws IOException {
        Files.createDirectories(folder.resolve(name).getParent());
        Files.write(folder.resolve(name), Pictures.png(picture));
    }
}
