package io.shapestream.cli;

import io.shapestream.detection.Detector;
import io.shapestream.detection.SearchOptions;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        name = "detect",
        description = {
            "Find shapes in images and videos.",
            "Prints one line of JSON for each image or video frame, in the order given."
        },
        footerHeading = "%nExamples:%n",
        footer = {
            "  shapestream detect pond.jpg",
            "  shapestream detect --model hook.shape --rotation 180 --draw found/ photos/",
            "  shapestream detect --model mug belt.mp4 > results.jsonl"
        })
final class DetectCommand implements Callable<Integer> {
    @Spec
    CommandSpec spec;

    @Parameters(
            arity = "1..*",
            paramLabel = "IMAGE_DIR_OR_VIDEO",
            description = "Images, folders of images, or video files (which need ffmpeg).")
    List<String> arguments;

    @Mixin
    SearchMixin search = new SearchMixin();

    @Mixin
    ContourMapsMixin maps = new ContourMapsMixin();

    @Override
    public Integer call() throws IOException {
        SearchOptions options = search.options();
        int threads = search.threads.count();
        // A path forgets doubled separators, but a result's id is the text that was typed.
        Map<Path, String> typed = new HashMap<>();
        arguments.forEach(argument -> typed.put(Path.of(argument), argument));
        Inputs inputs = Inputs.list(arguments.stream().map(Path::of).toList(), null);
        List<Path> files = maps.withoutMaps(inputs.files());
        Detector detector = search.detector();

        PrintWriter out = spec.commandLine().getOut();
        try (ProgressMeter meter =
                ProgressMeter.besideResults(spec.commandLine().getErr())) {
            maps.checkAgainst(detector, meter::note);
            Tally tally = new Tally(meter, "detecting", files.size());
            inputs.problems().forEach(tally::fail);
            FrameSearch frames = new FrameSearch(detector, options, maps);
            try (InOrder<FrameSearch.Outcome> work = new InOrder<>(threads, outcome -> {
                out.println(outcome.json());
                if (outcome.problem() != null) {
                    tally.fail(outcome.problem());
                }
                tally.count();
            })) {
                for (Path file : files) {
                    work.add(() -> frames.image(typed.getOrDefault(file, file.toString()), file));
                }
                work.finish();
            }
            return tally.exitCode();
        }
    }
}
