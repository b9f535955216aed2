package io.shapestream.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import io.shapestream.detection.Detection;
import io.shapestream.detection.Detector;
import io.shapestream.detection.Part;
import io.shapestream.detection.Scene;
import io.shapestream.detection.SearchOptions;
import io.shapestream.geometry.Pose;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;

class ModelFileTest {
    private static final int HEADER = 24;

    /** A bracket taught from a drawing, as format 1 stores it. It is never made again: every release must read it. */
    private final byte[] stored;

    ModelFileTest() throws IOException {
        try (InputStream in = ModelFileTest.class.getResourceAsStream("bracket-format-1.shape")) {
            stored = in.readAllBytes();
        }
    }

    @Test
    void aModelOfFormatOneStillFindsItsPart() throws IOException {
        Pose pose = new Pose(160, 130, 1.2, 0.7);
        Scene scene = new Scene(320, 260, Scene.LIGHT).fill(Part.BRACKET, pose, Scene.DARK);
        List<Detection> found = Detector.of(List.of(ModelFile.read(stored, "old.shape")))
                .detect(scene.picture(), SearchOptions.DEFAULTS.withRotation(180))
                .detections();
        assertThat(found).hasSize(1);
        assertThat(found.get(0).angle()).isCloseTo(Math.toDegrees(0.7), within(0.2));
    }

    @ParameterizedTest
    @FieldSource("io.shapestream.model.BuiltInModels#NAMES")
    void aBuiltInModelIsSmallAndSurvivesSaving(String name, @TempDir Path folder) throws IOException {
        ShapeModel model = BuiltInModels.load(name);
        Path file = Files.writeString(folder.resolve("a model.shape"), "an older file");
        ModelFile.write(model, file);
        ShapeModel read = ModelFile.read(file);
        assertThat(read.hash()).isEqualTo(model.hash());
        assertThat(read.summaries()).isEqualTo(model.summaries());
        assertThat(read.summaries().get(0).name()).isEqualTo(name);
        assertThat(Files.size(file)).isLessThan(1_000_000);
        assertThat(folder.toFile().list()).containsExactly("a model.shape");
    }

    @Test
    void aForeignCutChangedOrNewerFileIsRefusedByName() {
        assertRefused(new byte[100], "is not a ShapeStream model");
        assertRefused(Arrays.copyOf(stored, stored.length / 2), "is damaged: it holds");
        stored[5000] ^= 1;
        assertRefused(stored, "is damaged: its checksum is wrong");
        ByteBuffer.wrap(stored).putInt(8, ModelFile.VERSION + 1);
        assertRefused(stored, "upgrade ShapeStream");
    }

    @Test
    void anyBodyWithAGoodChecksumGivesAModelOrAClearError() {
        Random random = new Random(5);
        int refused = 0;
        for (int trial = 0; trial < 400; trial++) {
            ByteBuffer bytes = ByteBuffer.wrap(stored.clone());
            for (int change = 0; change <= trial % 20; change++) {
                int value = random.nextBoolean() ? random.nextInt() : random.nextInt(-3, 70);
                bytes.putInt(random.nextInt(HEADER, stored.length - 4), value);
            }
            bytes.putLong(16, ModelFile.checksum(bytes.slice(HEADER, stored.length - HEADER)));
            try {
                assertThat(ModelFile.read(bytes.array(), "odd.shape").summaries())
                        .hasSize(1);
            } catch (ModelException e) {
                assertThat(e).hasMessageStartingWith("odd.shape is damaged");
                refused++;
            }
        }
        assertThat(refused).isGreaterThan(50);
    }

    @Test
    void anUnknownNameListsTheBuiltInClasses() {
        assertThatThrownBy(() -> BuiltInModels.resolve(List.of("mugg"))).hasMessageContainingAll("mugg", "applelogo");
    }

    private static void assertRefused(byte[] bytes, String cause) {
        assertThatThrownBy(() -> ModelFile.read(bytes, "part.shape"))
                .isInstanceOf(ModelException.class)
                .hasMessageStartingWith("part.shape")
                .hasMessageContaining(cause);
    }
}
