package io.shapestream.cli;

import io.shapestream.dataset.Dataset;
import io.shapestream.dataset.Datasets;
import io.shapestream.dataset.LabelledImage;
import io.shapestream.detection.Detector;
import io.shapestream.detection.SearchOptions;
import io.shapestream.evaluation.Evaluation;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

@Command(
        name = "eval",
        description = {
            "Score models against labelled images.",
            "It scores what 'detect --min-score 0' returns and matches classes by name. --min-score is only the"
                    + " threshold at which precision and recall are read."
        },
        footerHeading = "%nExample:%n",
        footer = "  shapestream eval --model parts.shape --data test.json --report report.html")
final class EvalCommand implements Callable<Integer> {
    @Spec
    CommandSpec spec;

    @Option(
            names = "--data",
            required = true,
            paramLabel = "ANNOTATIONS",
            description = "Labels in any format that train reads.")
    Path data;

    @Option(
            names = "--save-results",
            paramLabel = "COCO.json",
            description = "Save the detections as COCO results, with the data's own ids.")
    @Nullable
    Path results;

    @Option(
            names = "--report",
            paramLabel = "FILE.html",
            description = "Save a page with the curves and the worst misses and false alarms.")
    @Nullable
    Path report;

    @Mixin
    SearchMixin search = new SearchMixin();

    @Mixin
    ContourMapsMixin maps = new ContourMapsMixin();

    @Override
    public Integer call() throws IOException {
        SearchOptions options = search.options();
        int threads = search.threads.count();
        Detector detector = search.detector();
        Evaluation evaluation;
        try (ProgressMeter meter = ProgressMeter.on(spec.commandLine().getErr())) {
            maps.checkAgainst(detector, meter::note);
            Dataset labelled = Datasets.readForScoring(data);
            checkOutputs(labelled);
            Labels.describe(data, labelled, meter::note);
            evaluation = Evaluation.run(detector, options, maps.substituteIn(labelled), threads, meter);
        }
        // The files come first, so that a reader who leaves after the table's first line still gets them.
        if (results != null) {
            Files.write(results, evaluation.cocoResults());
        }
        if (report != null) {
            Files.writeString(report, evaluation.htmlReport());
        }
        evaluation.failures().forEach(new Failures(spec.commandLine().getErr())::report);
        spec.commandLine().getOut().print(evaluation.table());
        return evaluation.failures().isEmpty() ? 0 : Failures.INPUT_FAILED;
    }

    private void checkOutputs(Dataset labelled) throws IOException {
        List<Path> written = Stream.of(results, report).filter(Objects::nonNull).toList();
        if (written.stream()
                        .map(file -> file.toAbsolutePath().normalize())
                        .distinct()
                        .count()
                < written.size()) {
            throw new UsageException("--save-results and --report name the same file; give each its own");
        }
        List<Path> inputs = new ArrayList<>(Labels.filesOf(data, labelled, written));
        inputs.addAll(
                maps.mapsOf(labelled.images().stream().map(LabelledImage::file).toList()));
        search.models.forEach(model -> inputs.add(Path.of(model)));
        Outputs outputs = new Outputs(inputs);
        if (results != null) {
            outputs.check(results, "--save-results");
        }
        if (report != null) {
            outputs.check(report, "--report");
        }
    }
}
