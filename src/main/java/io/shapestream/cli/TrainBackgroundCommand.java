package io.shapestream.cli;

import io.shapestream.contour.ContourFinder;
import io.shapestream.contour.ContourSource;
import io.shapestream.contour.Contours;
import io.shapestream.image.ImageDecoder;
import io.shapestream.training.Background;
import io.shapestream.training.TrainingOptions;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** Hidden, since its output is of use only to someone who builds the jar. */
@Command(
        name = "train-background",
        hidden = true,
        description = "Make the background statistics and the codebook that ship in the jar.",
        footerHeading = "%nExample:%n",
        footer = "  shapestream train-background --out background.bin photos/")
final class TrainBackgroundCommand implements Callable<Integer> {
    @Spec
    CommandSpec spec;

    @Parameters(arity = "1..*", paramLabel = "IMAGE_OR_DIR", description = "Ordinary photos, or folders of them.")
    List<Path> arguments;

    @Option(names = "--out", required = true, paramLabel = "FILE", description = "The file to write.")
    Path out;

    @Option(names = "--seed", paramLabel = "N", description = "The same seed gives the same file (default: 1).")
    long seed = TrainingOptions.DEFAULTS.seed();

    @Mixin
    ThreadsMixin threads = new ThreadsMixin();

    @Override
    public Integer call() throws IOException {
        List<Path> photos = Inputs.all(arguments);
        new Outputs(photos).check(out, "--out");
        ContourFinder finder = ContourFinder.of(ContourSource.NETWORK);
        List<Contours> contours = new ArrayList<>();
        try (ProgressMeter meter = ProgressMeter.on(spec.commandLine().getErr());
                InOrder work = new InOrder(threads.count())) {
            Tally tally = new Tally(meter, "finding contours", photos.size());
            for (Path photo : photos) {
                work.add(() -> finder.find(ImageDecoder.read(photo)), contours::add);
                work.then(tally::count);
            }
            work.finish();
            Files.write(out, Background.of(contours, seed).toBytes());
            meter.note("Wrote " + out + " from " + Labels.count(photos.size(), "photo"));
        }
        return 0;
    }
}
