package io.shapestream.contour.network;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import io.shapestream.image.Picture;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Random;
import java.util.function.IntBinaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class BoundaryNetworkTest {
    private static final int SIDE = 128;

    private final BoundaryNetwork network = BoundaryNetwork.builtIn();

    @ParameterizedTest
    @CsvSource({"1,1,0", "1,70,90", "70,1,255", "65,65,128", "333,47,255", "64,64,0"})
    void aFlatPictureOfAnySizeHasNoBoundaryEvenAtItsBorder(int width, int height, int level) {
        float[] strength = strength(grey(width, height, (x, y) -> level));
        for (int i = 0; i < strength.length; i++) {
            // The corner pixels, which have least context, rise a little; too few to link into a chain.
            boolean corner =
                    Math.min(i % width, width - 1 - i % width) < 4 && Math.min(i / width, height - 1 - i / width) < 4;
            assertThat(strength[i]).isBetween(0f, corner ? 0.15f : 0.04f);
        }
    }

    @ParameterizedTest
    @CsvSource({"30,220,0", "220,30,0", "120,132,0", "5,15,0", "90,150,12"})
    void aStepGivesOneRidgeOnTheStepThoughFaintDimOrNoisy(int left, int right, int noise) {
        Random random = new Random(1);
        float[] row = middleRow((x, y) ->
                (x < 61 ? left : x == 61 ? (left + right) / 2 : right) + (int) (noise * random.nextGaussian()));
        assertThat(crests(row)).containsExactly(61);
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 2})
    void aStrokeGivesOneRidgeAlongItsCentre(int halfWidth) {
        int[] crests = crests(middleRow((x, y) -> Math.abs(x - 70) <= halfWidth ? 0 : 255));
        assertThat(crests).hasSize(1);
        assertThat(crests[0]).isBetween(70 - halfWidth / 2, 70 + halfWidth / 2);
    }

    @Test
    void aChangeOfColourAloneIsABoundary() {
        byte[] samples = new byte[3 * SIDE * SIDE];
        for (int i = 0; i < samples.length; i++) {
            samples[i] = (byte) (i % 3 == 2 && i / 3 % SIDE > 60 ? 170 : 128);
        }
        assertThat(strength(new Picture(SIDE, SIDE, 3, samples))[SIDE * SIDE / 2 + 60])
                .isGreaterThan(0.4f);
    }

    @Test
    void cuttingIntoStripsChangesNothing() {
        Picture picture = DrawnScene.lineArt(701, 50, new Random(3)).picture();
        float[] strips = new float[701 * 50];
        network.strength(picture, strips, 320);
        assertThat(strips).isEqualTo(strength(picture));
    }

    @Test
    void keepingOnlyTheLatestRowsChangesNothing() throws IOException {
        Picture picture = DrawnScene.lineArt(48, 720, new Random(5)).picture();
        Filters filters = Filters.forward(WeightsFile.decode(network.toBytes(), "weights"));
        ForwardPass ring = new ForwardPass(false);
        ForwardPass whole = new ForwardPass(true);
        ring.start(48, 720, Exposure.NEUTRAL);
        whole.start(48, 720, Exposure.NEUTRAL);
        for (int y = 0; y < 360; y += 4) {
            assertThat(nextRow(ring, filters, picture)).isEqualTo(nextRow(whole, filters, picture));
        }
    }

    @Test
    void threadsAndEarlierPicturesLeaveNoTrace() {
        Picture[] pictures = IntStream.range(0, 6)
                .mapToObj(i -> DrawnScene.parts(200 - 27 * i, 40 + 31 * i, new Random(i))
                        .picture())
                .toArray(Picture[]::new);
        float[][] expected = Arrays.stream(pictures).map(this::strength).toArray(float[][]::new);
        IntStream.range(0, 30)
                .parallel()
                .forEach(i -> assertThat(strength(pictures[5 * i % 6])).isEqualTo(expected[5 * i % 6]));
    }

    @Test
    void weightsSurviveAFileAndADamagedOrNewerOneIsRefusedByName(@TempDir Path folder) throws IOException {
        byte[] bytes = network.toBytes();
        Path file = Files.write(folder.resolve("own.weights"), bytes);
        assertThat(BoundaryNetwork.read(file).toBytes()).isEqualTo(bytes);

        bytes[1000] ^= 1;
        Files.write(file, bytes);
        assertThatIOException()
                .isThrownBy(() -> BoundaryNetwork.read(file))
                .withMessageContaining("own.weights is dam");
        bytes[7] = 9;
        Files.write(file, bytes);
        assertThatIOException().isThrownBy(() -> BoundaryNetwork.read(file)).withMessageContaining("version 9");
    }

    private static float[] nextRow(ForwardPass pass, Filters filters, Picture picture) {
        int y = pass.advance(filters, picture, 0);
        int at = pass.output(ForwardPass.LAST).row(y);
        return Arrays.copyOfRange(pass.output(ForwardPass.LAST).values(), at, at + picture.width() / 2);
    }

    private static int[] crests(float[] row) {
        return IntStream.range(1, row.length - 1)
                .filter(x -> row[x] > 0.3f && row[x] >= row[x - 1] && row[x] > row[x + 1])
                .toArray();
    }

    private float[] middleRow(IntBinaryOperator levels) {
        return Arrays.copyOfRange(strength(grey(SIDE, SIDE, levels)), SIDE * SIDE / 2, SIDE * SIDE / 2 + SIDE);
    }

    private float[] strength(Picture picture) {
        float[] strength = new float[picture.width() * picture.height()];
        network.strength(picture, strength);
        return strength;
    }

    private static Picture grey(int width, int height, IntBinaryOperator levels) {
        byte[] samples = new byte[width * height];
        for (int i = 0; i < samples.length; i++) {
            samples[i] = (byte) levels.applyAsInt(i % width, i / width);
        }
        return new Picture(width, height, 1, samples);
    }
}
