package io.shapestream.evaluation;

import io.shapestream.dataset.Dataset;
import io.shapestream.dataset.DatasetException;
import io.shapestream.detection.Detector;
import io.shapestream.detection.SearchOptions;
import io.shapestream.detection.StageTimes;
import io.shapestream.geometry.Box;
import io.shapestream.training.Progress;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.ToDoubleFunction;

/** A detector's run over labelled images, and its scores. Immutable. */
public final class Evaluation {
    /** Region recall counts the objects that one of this many regions of their class hits. */
    public static final int BEST_REGIONS = 20;

    private final Dataset data;
    private final List<ImageResult> results;
    private final List<String> classNames;
    private final double minScore;
    private final Scores scores;

    Evaluation(Dataset data, List<ImageResult> results, List<String> classNames, double minScore) {
        this.data = data;
        this.results = List.copyOf(results);
        this.classNames = List.copyOf(classNames);
        this.minScore = minScore;
        Scores all =
                Scores.of(data, results.stream().map(ImageResult::detections).toList());
        scores = new Scores(all.classes().stream()
                .filter(score -> classNames.contains(score.name()))
                .toList());
    }

    /**
     * Scores all that the detector returns with no least score; the options' own is where precision and recall are
     * read. Classes are matched by name. An image that cannot be read is listed in {@link #failures}, and its objects
     * count as missed.
     *
     * @throws DatasetException if the data has no object of any of the detector's classes
     */
    public static Evaluation run(Detector detector, SearchOptions options, Dataset data, int threads, Progress progress)
            throws IOException {
        List<String> labelled = labelledClasses(data);
        if (labelled.stream().noneMatch(detector.classNames()::contains)) {
            throw new DatasetException("no class to score: the data has objects of " + labelled
                    + ", and the models know " + detector.classNames() + ". Classes are matched by name");
        }
        List<ImageResult> results =
                new Survey(detector, options, threads, progress).over(data.images(), Survey.Source.FILES);
        return new Evaluation(data, results, detector.classNames(), options.minScore());
    }

    public Dataset data() {
        return data;
    }

    /** The classes that both the data and the detector have. */
    public Scores scores() {
        return scores;
    }

    /** The threshold at which precision and recall are reported. */
    public double minScore() {
        return minScore;
    }

    /** The share of the class's objects that one of the {@link #BEST_REGIONS} hits, ahead of verification. */
    public double regionRecall(String className) {
        double reached = 0;
        for (int i = 0; i < results.size(); i++) {
            List<Box> regions = results.get(i).regions().getOrDefault(className, List.of());
            for (Box object : Scores.targets(data.images().get(i), className)) {
                reached += regions.stream().anyMatch(region -> region.overlap(object) >= Scores.MIN_OVERLAP) ? 1 : 0;
            }
        }
        return reached / scores.get(className).objects();
    }

    /** The mean for an image that was read. */
    public StageTimes meanTimes() {
        return new StageTimes(
                mean(StageTimes::contours),
                mean(StageTimes::encoding),
                mean(StageTimes::evidence),
                mean(StageTimes::verification));
    }

    /** One line for each image that could not be read, naming it and the cause. */
    public List<String> failures() {
        return results.stream().map(ImageResult::error).filter(Objects::nonNull).toList();
    }

    /** What a reader of the scores should know: classes that were not scored, and lists that a cap cut. */
    public List<String> notes() {
        List<String> notes = new ArrayList<>();
        List<String> unknown = labelledClasses(data).stream()
                .filter(name -> !classNames.contains(name))
                .toList();
        if (!unknown.isEmpty()) {
            notes.add("Not scored, because no model has the class: " + String.join(", ", unknown) + ".");
        }
        long cut = results.stream().filter(ImageResult::truncated).count();
        if (cut > 0) {
            notes.add("A cap cut the list of detections in " + cut + " of the images.");
        }
        if (!failures().isEmpty()) {
            notes.add(failures().size() + " of the images could not be read; their objects count as missed.");
        }
        return notes;
    }

    /** The scores as aligned text, with the rules and the notes, ending in a newline. */
    public String table() {
        return ScoreTable.text(this);
    }

    /** Every detection of the data's classes as a COCO results file, in UTF-8, with the data's own ids. */
    public byte[] cocoResults() {
        return CocoResults.json(data, results);
    }

    /** A page that needs no other file: the table, the curves, and the worst misses and false alarms drawn. */
    public String htmlReport() {
        return new HtmlReport(this).page();
    }

    List<ImageResult> results() {
        return results;
    }

    private double mean(ToDoubleFunction<StageTimes> stage) {
        return results.stream()
                .filter(result -> result.error() == null)
                .map(ImageResult::times)
                .mapToDouble(stage)
                .average()
                .orElse(0);
    }

    private static List<String> labelledClasses(Dataset data) {
        return data.categories().stream()
                .map(Dataset.Category::name)
                .filter(name -> data.images().stream()
                        .anyMatch(image -> !Scores.targets(image, name).isEmpty()))
                .toList();
    }
}
