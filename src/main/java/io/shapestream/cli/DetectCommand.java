package io.shapestream.cli;

import io.shapestream.detection.Detector;
import io.shapestream.detection.SearchOptions;
import io.shapestream.video.VideoSource;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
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

    @Option(
            names = "--draw",
            paramLabel = "DIR",
            description = "Save each image with its detections drawn; with --explain, each stage too.")
    @Nullable
    Path draw;

    @Option(names = "--explain", description = "Add the contours, fragments, evidence and regions to each result.")
    boolean explain;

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
        arguments.forEach(argument -> typed.put(Inputs.path(argument), argument));
        Inputs inputs = Inputs.list(arguments.stream().map(Path::of).toList(), draw);
        List<Path> files = maps.withoutMaps(inputs.files());
        if (maps.given() && files.stream().anyMatch(VideoSource::isVideoFile)) {
            throw new UsageException("--contour-maps works with images, not with videos");
        }
        VectorModule.loadFor(files);
        Detector detector = search.detector();

        PrintWriter out = spec.commandLine().getOut();
        try (ProgressMeter meter =
                ProgressMeter.besideResults(spec.commandLine().getErr())) {
            maps.checkAgainst(detector, meter::note);
            Tally tally = new Tally(meter, "detecting", files.size());
            inputs.problems().forEach(tally::fail);
            List<Drawing> drawings = draw == null ? List.of() : drawings(draw, files, meter);
            try (DetectRun run =
                    new DetectRun(new FrameSearch(detector, options, maps, explain), threads, out, tally)) {
                for (int i = 0; i < files.size(); i++) {
                    Path file = files.get(i);
                    run.add(typed.getOrDefault(file, file.toString()), file, draw == null ? null : drawings.get(i));
                }
                run.finish();
            }
            return tally.exitCode();
        }
    }

    private List<Drawing> drawings(Path folder, List<Path> files, ProgressMeter meter) throws IOException {
        List<Path> inputs = new ArrayList<>(files);
        inputs.addAll(maps.mapsOf(files));
        search.models.forEach(model -> inputs.add(Path.of(model)));
        Outputs outputs = new Outputs(inputs);
        List<Drawing> drawings = new ArrayList<>();
        for (String name : OutputNames.distinctStems(files, meter::note)) {
            Drawing drawing = new Drawing(outputs, folder, name, false);
            drawing.check();
            drawings.add(drawing);
        }
        return drawings;
    }
}
