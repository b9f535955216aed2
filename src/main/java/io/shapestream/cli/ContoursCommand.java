package io.shapestream.cli;

import io.shapestream.contour.ContourFinder;
import io.shapestream.contour.ContourSource;
import io.shapestream.image.ImageDecoder;
import io.shapestream.image.Pictures;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        name = "contours",
        description = {
            "Save the contours that the detector sees in each image.",
            "Each becomes NAME.png: thinned, 8-bit grey, of the same size, brighter where stronger."
        },
        footerHeading = "%nExample:%n",
        footer = "  shapestream contours --out contours/ photos/")
final class ContoursCommand implements Callable<Integer> {
    @Spec
    CommandSpec spec;

    @Parameters(arity = "1..*", paramLabel = "IMAGE_OR_DIR", description = "Images, or folders of them.")
    List<Path> arguments;

    @Option(names = "--out", required = true, paramLabel = "DIR", description = "The folder to write to.")
    Path out;

    @Option(
            names = "--contours",
            paramLabel = "SOURCE",
            description = "network (default), gradient, or supplied to thin images that are contour maps already.")
    ContourSource source = ContourSource.NETWORK;

    @Mixin
    ThreadsMixin threads = new ThreadsMixin();

    @Override
    public Integer call() throws IOException {
        int threadCount = threads.count();
        Inputs inputs = Inputs.list(arguments, out);
        List<Path> images = inputs.files();
        try (ProgressMeter meter = ProgressMeter.on(spec.commandLine().getErr())) {
            Tally tally = new Tally(meter, "finding contours", images.size());
            inputs.problems().forEach(tally::fail);
            List<Path> targets = OutputNames.distinctStems(images, meter::note).stream()
                    .map(stem -> out.resolve(stem + ".png"))
                    .toList();
            Outputs outputs = new Outputs(images);
            for (Path target : targets) {
                outputs.check(target, "--out");
            }
            try (InOrder work = new InOrder(threadCount)) {
                for (int i = 0; i < images.size(); i++) {
                    Path image = images.get(i);
                    Path target = targets.get(i);
                    work.add(() -> save(image, target), problem -> problem.ifPresent(tally::fail));
                    work.then(tally::count);
                }
                work.finish();
            }
            return tally.exitCode();
        }
    }

    /** Returns what is wrong with the image, if anything. Failing to write ends the command. */
    private Optional<String> save(Path image, Path target) throws IOException {
        byte[] png;
        try {
            png = Pictures.png(ContourFinder.of(source).thinned(ImageDecoder.read(image)));
        } catch (IOException | OutOfMemoryError e) {
            return Optional.of(Failures.describe(image.toString(), e));
        }
        Files.write(target, png);
        return Optional.empty();
    }
}
