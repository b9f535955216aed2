package io.shapestream.training;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import io.shapestream.dataset.Dataset;
import io.shapestream.dataset.LabelledImage;
import io.shapestream.dataset.LabelledObject;
import io.shapestream.detection.Detection;
import io.shapestream.detection.Detector;
import io.shapestream.detection.Explanation;
import io.shapestream.detection.Part;
import io.shapestream.detection.Scene;
import io.shapestream.detection.SearchOptions;
import io.shapestream.geometry.Box;
import io.shapestream.geometry.Polyline;
import io.shapestream.geometry.Pose;
import io.shapestream.image.Picture;
import io.shapestream.image.Pictures;
import io.shapestream.model.BuiltInModels;
import io.shapestream.model.ShapeModel;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Rectangle2D;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Learning from labelled images, on drawn scenes. No set here has a background image. */
class LabelledTrainingTest {
    private static final Pose NEW_POSE = new Pose(250, 140, 1.3, 0);

    @TempDir
    Path folder;

    private final List<LabelledImage> images = new ArrayList<>();
    private final List<String> notes = new ArrayList<>();

    @Test
    void aFewBoxesGiveAClassThatIsFoundExplainedAndTheSameOnAnyThreads() throws Exception {
        addBrackets(5, false);
        ShapeModel model = train(TrainingOptions.DEFAULTS.withThreads(2));
        assertThat(train(TrainingOptions.DEFAULTS.withThreads(1)).hash()).isEqualTo(model.hash());
        assertFinds(model, Part.BRACKET.at(NEW_POSE), SearchOptions.DEFAULTS);
        assertFinds(model, Part.BRACKET.at(new Pose(200, 150, 1.1, 2.3)), SearchOptions.DEFAULTS.withRotation(180));
        assertThat(detect(model, Part.GEAR.at(NEW_POSE), SearchOptions.DEFAULTS))
                .isEmpty();

        Picture picture = picture(Part.BRACKET.at(NEW_POSE));
        Detector both = Detector.of(List.of(model, BuiltInModels.load("mug")));
        Explanation why = both.explain(picture, SearchOptions.DEFAULTS);
        assertThat(why.findings().detections())
                .isEqualTo(both.detect(picture, SearchOptions.DEFAULTS).detections())
                .containsAll(detect(model, Part.BRACKET.at(NEW_POSE), SearchOptions.DEFAULTS));
        assertThat(why.regions()).anyMatch(region -> region.detection() == 0).allSatisfy(region -> {
            double gains =
                    region.steps().stream().mapToDouble(Explanation.Step::gain).sum();
            assertThat(gains + region.mapSupport()).isCloseTo(region.evidence(), within(1e-3));
            assertThat(region.steps()).extracting(Explanation.Step::part).doesNotHaveDuplicates();
        });
    }

    @Test
    void examplesThatFaceBothWaysBecomeTwoViews() throws Exception {
        addBrackets(4, false);
        addBrackets(4, true);
        ShapeModel model = train(TrainingOptions.DEFAULTS);
        assertThat(model.summaries().get(0).views()).hasSize(2);
        assertFinds(model, Part.BRACKET.at(NEW_POSE), SearchOptions.DEFAULTS);
        assertFinds(model, Part.BRACKET.at(new Pose(200, 150, 1.1, 0, true)), SearchOptions.DEFAULTS);
    }

    @Test
    void oneTightCropWithMarkedFragmentsIsEnough() throws Exception {
        Pose pose = new Pose(64, 64, 1, 0);
        Polyline rim = Part.GEAR.outline(pose).get(0).spaced(2);
        List<Polyline> marked = List.of(rim.slice(0, rim.size() / 3), rim.slice(rim.size() / 2, rim.size() - 9));
        add(new Scene(128, 128, Scene.LIGHT).fill(Part.GEAR, pose, Scene.DARK), Part.GEAR.box(pose), marked);
        ShapeModel model = train(TrainingOptions.DEFAULTS);
        assertThat(model.summaries().get(0).origin()).isEqualTo("marked fragments");
        assertFinds(model, Part.GEAR.at(NEW_POSE), SearchOptions.DEFAULTS);
    }

    @Test
    void veryThinBoxesTrainBesideSquareOnesAndWhatIsLeftOutIsNamed() throws Exception {
        addBrackets(3, false);
        for (int i = 0; i < 3; i++) {
            Shape bar = bar(771 - 90 * i, 61 - 6 * i, 420, 90);
            add(new Scene(840, 180, Scene.LIGHT).clutter(12, 50, i).fill(bar, Scene.DARK), boxOf(bar), List.of());
        }
        add(new Scene(100, 100, Scene.LIGHT), new Box(5, 5, 9, 3), List.of());
        addBrackets(1, false);
        Files.writeString(images.get(7).file(), "not an image");
        ShapeModel model = train(TrainingOptions.DEFAULTS);
        assertThat(notes).anyMatch(note -> note.contains("6.png") && note.contains("9x3"));
        assertThat(notes).anyMatch(note -> note.contains("7.png"));
        assertThat(model.summaries().get(0).examples()).isEqualTo(6);
        assertFinds(model, bar(380, 31, 205, 150), SearchOptions.DEFAULTS);
        assertFinds(model, Part.BRACKET.at(NEW_POSE), SearchOptions.DEFAULTS);
    }

    @Test
    void aSmallObjectInALargePhotoIsLearnedAndFoundThere() throws Exception {
        Pose pose = new Pose(1900, 950, 1, 0);
        Scene large = new Scene(2200, 1100, Scene.LIGHT).clutter(400, 50, 1).fill(Part.BRACKET, pose, Scene.DARK);
        add(large, Part.BRACKET.box(pose), List.of());
        ShapeModel model = train(TrainingOptions.DEFAULTS);
        assertFinds(model, Part.BRACKET.at(NEW_POSE), SearchOptions.DEFAULTS);
        assertThat(Detector.of(List.of(model))
                        .detect(large.picture(), SearchOptions.DEFAULTS)
                        .detections())
                .singleElement()
                .matches(found -> found.box().overlap(Part.BRACKET.box(pose)) > 0.8);
    }

    @Test
    void noBoxesOrEmptyBoxesAreRefusedWithTheReason() throws Exception {
        assertThatThrownBy(() -> train(TrainingOptions.DEFAULTS)).hasMessageContaining("no box to learn from");
        add(new Scene(200, 200, Scene.LIGHT), new Box(50, 50, 90, 90), List.of());
        assertThatThrownBy(() -> train(TrainingOptions.DEFAULTS))
                .isInstanceOf(TrainingException.class)
                .hasMessageContaining("hold no contours");
    }

    private void addBrackets(int count, boolean mirrored) throws IOException {
        for (int i = 0; i < count; i++) {
            Pose pose = new Pose(130 + 9 * i, 120, 0.8 + 0.15 * i, 0.03 * (i % 3 - 1), mirrored);
            Scene scene = new Scene(300, 240, Scene.LIGHT).clutter(25, 50, images.size());
            add(scene.fill(Part.BRACKET, pose, Scene.DARK), Part.BRACKET.box(pose), List.of());
        }
    }

    private void add(Scene scene, Box box, List<Polyline> marked) throws IOException {
        Picture picture = scene.picture();
        Path file = Files.write(folder.resolve(images.size() + ".png"), Pictures.png(picture));
        LabelledObject object = new LabelledObject("part", box, List.of(), marked, false);
        images.add(new LabelledImage(images.size(), file, picture.width(), picture.height(), List.of(object)));
    }

    private ShapeModel train(TrainingOptions options) throws IOException, TrainingException {
        Progress listener = new Progress() {
            @Override
            public void note(String message) {
                notes.add(message);
            }
        };
        return new Trainer(options, listener)
                .train(new Dataset("drawn", List.of(new Dataset.Category(1, "part")), images, List.of()));
    }

    private static void assertFinds(ShapeModel model, Shape shape, SearchOptions options) {
        List<Detection> found = detect(model, shape, options);
        assertThat(found).hasSize(1);
        assertThat(found.get(0).box().overlap(boxOf(shape))).isGreaterThan(0.7);
    }

    private static List<Detection> detect(ShapeModel model, Shape shape, SearchOptions options) {
        return Detector.of(List.of(model)).detect(picture(shape), options).detections();
    }

    private static Picture picture(Shape shape) {
        return new Scene(420, 300, Scene.LIGHT)
                .clutter(30, 50, 99)
                .fill(shape, Scene.DARK)
                .picture();
    }

    /** An ellipse drawn out into a spindle. */
    private static Shape bar(double width, double height, double x, double y) {
        Shape ellipse = Part.ELLIPSE.at(new Pose(0, 0, 1, 0));
        Rectangle2D own = ellipse.getBounds2D();
        return new AffineTransform(width / own.getWidth(), 0, 0, height / own.getHeight(), x, y)
                .createTransformedShape(ellipse);
    }

    private static Box boxOf(Shape shape) {
        Rectangle2D bounds = shape.getBounds2D();
        return new Box(bounds.getX(), bounds.getY(), bounds.getWidth(), bounds.getHeight());
    }
}
