package io.shapestream.evaluation;

import io.shapestream.dataset.Dataset;
import io.shapestream.dataset.DatasetException;
import io.shapestream.dataset.LabelledImage;
import io.shapestream.detection.ContourCache;
import io.shapestream.detection.Detector;
import io.shapestream.detection.SearchOptions;
import io.shapestream.evaluation.Trial.Lesson;
import io.shapestream.model.ShapeModel;
import io.shapestream.training.Progress;
import io.shapestream.training.Trainer;
import io.shapestream.training.TrainingException;
import io.shapestream.training.TrainingOptions;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Learns classes and tests them. Each picture's contours are found once, and kept for as long as the bench is. */
final class Bench {
    private final ContourCache cache = new ContourCache();
    private final int threads;
    private final Progress progress;

    interface Teaching {
        ShapeModel with(Trainer trainer) throws IOException, TrainingException;
    }

    Bench(int threads, Progress progress) {
        this.threads = threads;
        this.progress = progress;
    }

    Lesson learn(String className, TrainingOptions options, Teaching teaching, Dataset test)
            throws IOException, TrainingException {
        long start = System.nanoTime();
        ShapeModel model =
                teaching.with(new Trainer(options.withThreads(threads), labelled(className)).withCache(cache));
        return new Lesson(className, model, (System.nanoTime() - start) / 1e9, test);
    }

    List<Trial> test(List<Lesson> lessons) throws IOException {
        return test(lessons, SearchOptions.DEFAULTS, Survey.Source.FILES);
    }

    /** One detector holds all the classes and sees each image once; a class is scored on its own test images only. */
    List<Trial> test(List<Lesson> lessons, SearchOptions options, Survey.Source source) throws IOException {
        Detector detector =
                Detector.of(lessons.stream().map(Lesson::model).toList()).withCache(cache);
        Map<Path, LabelledImage> byFile = new LinkedHashMap<>();
        lessons.forEach(lesson -> lesson.test().images().forEach(image -> byFile.putIfAbsent(image.file(), image)));
        List<LabelledImage> images = List.copyOf(byFile.values());
        List<ImageResult> results = new Survey(detector, options, threads, progress).over(images, source);
        Map<Path, ImageResult> resultOf = new HashMap<>();
        for (int i = 0; i < images.size(); i++) {
            String error = results.get(i).error();
            if (error != null) {
                throw new DatasetException(error);
            }
            resultOf.put(images.get(i).file(), results.get(i));
        }
        List<Trial> trials = new ArrayList<>();
        for (Lesson lesson : lessons) {
            List<ImageResult> own = lesson.test().images().stream()
                    .map(LabelledImage::file)
                    .map(resultOf::get)
                    .toList();
            Evaluation evaluation = new Evaluation(lesson.test(), own, List.of(lesson.className()), options.minScore());
            if (evaluation.scores().classes().isEmpty()) {
                throw new DatasetException("the test images have no object of class " + lesson.className());
            }
            trials.add(new Trial(lesson, evaluation));
        }
        return trials;
    }

    private Progress labelled(String className) {
        return new Progress() {
            @Override
            public void advance(String step, double done) {
                progress.advance(className + ": " + step, done);
            }
        };
    }
}
