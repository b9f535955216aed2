package io.shapestream.evaluation;

import static io.shapestream.evaluation.BenchmarkFolder.ETHZ;
import static io.shapestream.evaluation.BenchmarkFolder.INRIA;

import io.shapestream.contour.ContourSource;
import io.shapestream.dataset.Dataset;
import io.shapestream.dataset.Datasets;
import io.shapestream.dataset.LabelledImage;
import io.shapestream.detection.SearchOptions;
import io.shapestream.evaluation.Trial.Lesson;
import io.shapestream.image.ImageDecoder;
import io.shapestream.image.ImageException;
import io.shapestream.image.Picture;
import io.shapestream.model.Ablation;
import io.shapestream.training.Progress;
import io.shapestream.training.TrainingException;
import io.shapestream.training.TrainingOptions;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * Reruns the accuracy figures on the public data sets, with default settings, and gives them as Markdown. Sections
 * share their work, so keep one instance for a whole run. Not for several threads.
 */
public final class Figures {
    private static final int FEW_IMAGES = 5;
    private static final TrainingOptions DEFAULTS = TrainingOptions.DEFAULTS;

    /** In an order that lets each section reuse the contours of those before it. */
    public enum Section {
        ETHZ("ETHZ, learned from outlines"),
        BOXES("ETHZ, learned from boxes only"),
        FEW("ETHZ, learned from " + FEW_IMAGES + " images of the class and " + FEW_IMAGES + " others"),
        DRAWINGS("ETHZ, learned from one drawing a class and tested on all images"),
        INRIA("INRIA horses, learned from boxes"),
        KO8("KO8, learned from one photo an object"),
        TURNED("ETHZ test images turned by random angles, searched at any angle"),
        CONTOURS("ETHZ, by source of contours"),
        ABLATIONS("ETHZ, with one part of the method left out");

        private final String title;

        Section(String title) {
            this.title = title;
        }
    }

    private final BenchmarkFolder folder;
    private final int threads;
    private final Progress progress;

    /** For the ETHZ photos, which most sections share. The others take a bench of their own and then let it go. */
    private final Bench ethzBench;

    /** The default ETHZ run, one list a split; empty until a section needs it. */
    private List<List<Trial>> baseline = List.of();

    /** No {@code splits} means all that each data set has. */
    public Figures(Path data, List<Integer> splits, int threads, Progress progress) {
        folder = new BenchmarkFolder(data, List.copyOf(splits));
        this.threads = threads;
        this.progress = progress;
        ethzBench = newBench();
    }

    /** How to read the tables. */
    public static String legend() {
        return String.join("\n", ScoreTable.rules(SearchOptions.DEFAULTS.minScore()))
                + "\nTraining time is for one class, and leaves out the contours of images that an earlier run has seen.\n";
    }

    /** Fails at once, rather than an hour into a run, if a section's data is not there. */
    public void check(Section section) throws IOException {
        scope(section);
    }

    /** A heading and a table. */
    public String run(Section section) throws IOException, TrainingException {
        String heading = "## " + section.title + " (" + scope(section) + ")\n\n";
        return heading
                + switch (section) {
                    case ETHZ -> TrialTables.byClass(flat(baseline()));
                    case BOXES -> TrialTables.byClass(ethz(DEFAULTS.withBoxesOnly(true)));
                    case FEW ->
                        TrialTables.byClass(flat(splits(ETHZ, ethzBench, DEFAULTS, Figures::few, data -> data)));
                    case DRAWINGS -> TrialTables.byClass(drawings());
                    case INRIA ->
                        TrialTables.byClass(flat(splits(INRIA, newBench(), DEFAULTS, data -> data, data -> data)));
                    case KO8 -> TrialTables.byClass(kitchen());
                    case TURNED -> turned();
                    case CONTOURS -> contourSources();
                    case ABLATIONS -> ablations();
                };
    }

    private String scope(Section section) throws IOException {
        return switch (section) {
            case DRAWINGS -> folder.drawnClasses().size() + " classes";
            case KO8 -> folder.kitchenObjects().size() + " objects";
            default ->
                "splits "
                        + folder.splits(section == Section.INRIA ? INRIA : ETHZ)
                                .toString()
                                .replaceAll("[\\[\\]]", "");
        };
    }

    private List<List<Trial>> baseline() throws IOException, TrainingException {
        if (baseline.isEmpty()) {
            baseline = splits(ETHZ, ethzBench, DEFAULTS, data -> data, data -> data);
        }
        return baseline;
    }

    private List<Trial> ethz(TrainingOptions options) throws IOException, TrainingException {
        return flat(splits(ETHZ, ethzBench, options, data -> data, data -> data));
    }

    /** Learns and tests every class of every split, after these changes to its training and its test data. */
    private List<List<Trial>> splits(
            String dataSet,
            Bench bench,
            TrainingOptions options,
            UnaryOperator<Dataset> training,
            UnaryOperator<Dataset> testing)
            throws IOException, TrainingException {
        List<List<Trial>> splits = new ArrayList<>();
        for (int split : folder.splits(dataSet)) {
            List<Lesson> lessons = new ArrayList<>();
            for (String name : folder.classes(dataSet, split)) {
                Dataset train = training.apply(Datasets.read(folder.labels(dataSet, split, name, "train")));
                Dataset test = testing.apply(Datasets.read(folder.labels(dataSet, split, name, "test")));
                lessons.add(bench.learn(name, options, trainer -> trainer.train(train), test));
            }
            splits.add(bench.test(lessons));
        }
        return splits;
    }

    private static Dataset few(Dataset data) {
        List<LabelledImage> images = new ArrayList<>(data.images());
        Collections.shuffle(images, new Random(1));
        return data.withImages(Stream.concat(
                        images.stream()
                                .filter(image -> !image.objects().isEmpty())
                                .limit(FEW_IMAGES),
                        images.stream()
                                .filter(image -> image.objects().isEmpty())
                                .limit(FEW_IMAGES))
                .toList());
    }

    private List<Trial> drawings() throws IOException, TrainingException {
        Dataset all = Datasets.read(folder.allEthzLabels());
        List<Lesson> lessons = new ArrayList<>();
        for (String name : folder.drawnClasses()) {
            Picture drawing = ImageDecoder.read(folder.drawing(name));
            lessons.add(ethzBench.learn(name, DEFAULTS, trainer -> trainer.fromDrawing(drawing, name), all));
        }
        return ethzBench.test(lessons);
    }

    private List<Trial> kitchen() throws IOException, TrainingException {
        List<Trial> trials = new ArrayList<>();
        for (String name : folder.kitchenObjects()) {
            Picture photo = ImageDecoder.read(folder.kitchenExample(name, ".jpg"));
            Picture mask = ImageDecoder.read(folder.kitchenExample(name, "_mask.png"));
            Dataset test = Datasets.read(folder.kitchenLabels(name));
            Bench bench = newBench();
            trials.addAll(bench.test(
                    List.of(bench.learn(name, DEFAULTS, trainer -> trainer.fromPhoto(photo, mask, name), test))));
        }
        return trials;
    }

    private String turned() throws IOException, TrainingException {
        Bench bench = newBench();
        List<Trial> turned = new ArrayList<>();
        for (List<Trial> split : baseline()) {
            List<Lesson> lessons = split.stream()
                    .map(trial ->
                            trial.lesson().withTest(turnedLabels(trial.lesson().test())))
                    .toList();
            turned.addAll(bench.test(lessons, SearchOptions.DEFAULTS.withRotation(180), Figures::turnedPicture));
        }
        Map<String, List<Trial>> rows = new LinkedHashMap<>();
        rows.put("upright", flat(baseline()));
        rows.put("turned", turned);
        double loss = TrialTables.mean(flat(baseline()), trial -> trial.value(Measure.AP))
                - TrialTables.mean(turned, trial -> trial.value(Measure.AP));
        return TrialTables.byVariant("test images", rows) + "\nLoss of mean AP: " + Table.decimal(loss, 3) + ".\n";
    }

    private static Dataset turnedLabels(Dataset data) {
        return data.withImages(data.images().stream()
                .map(image -> new TurnedImage(image.width(), image.height(), TurnedImage.angleFor(image.file()))
                        .labels(image))
                .toList());
    }

    private static Picture turnedPicture(LabelledImage image) throws ImageException {
        Picture upright = ImageDecoder.read(image.file());
        return new TurnedImage(upright.width(), upright.height(), TurnedImage.angleFor(image.file())).picture(upright);
    }

    private String contourSources() throws IOException, TrainingException {
        UnaryOperator<Dataset> maps = data -> data.withFiles(BenchmarkFolder::contourMap);
        Map<String, List<Trial>> rows = new LinkedHashMap<>();
        rows.put("boundary network (default)", flat(baseline()));
        rows.put(
                "colour gradients",
                flat(splits(
                        ETHZ, newBench(), DEFAULTS.withContours(ContourSource.GRADIENT), data -> data, data -> data)));
        rows.put(
                "the data set's Pb maps",
                flat(splits(ETHZ, newBench(), DEFAULTS.withContours(ContourSource.SUPPLIED), maps, maps)));
        return TrialTables.byVariant("contours", rows);
    }

    private String ablations() throws IOException, TrainingException {
        Map<String, List<Trial>> rows = new LinkedHashMap<>();
        for (Ablation ablation : Ablation.values()) {
            rows.put(
                    ablation.description(),
                    ablation == Ablation.NONE ? flat(baseline()) : ethz(DEFAULTS.withAblation(ablation)));
        }
        return TrialTables.byVariant("method", rows);
    }

    private Bench newBench() {
        return new Bench(threads, progress);
    }

    private static List<Trial> flat(List<List<Trial>> splits) {
        return splits.stream().flatMap(List::stream).toList();
    }
}
