package io.shapestream.cli;

import io.shapestream.contour.network.BoundaryData;
import io.shapestream.contour.network.BoundaryNetwork;
import io.shapestream.contour.network.BoundaryTrainer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

@Command(
        name = "train-contours",
        description = "Retrain the boundary network, from BSDS500 or from your own marked boundaries.",
        footerHeading = "%nExample:%n",
        footer = {
            "  shapestream train-contours --data bsds500/ --out boundary.weights",
            "",
            "To use the result, add -D" + BoundaryNetwork.WEIGHTS_PROPERTY + "=FILE to JAVA_OPTS,",
            "and train your models again."
        })
final class TrainContoursCommand implements Callable<Integer> {
    @Spec
    CommandSpec spec;

    @Option(
            names = "--data",
            required = true,
            paramLabel = "DIR",
            description = "Holds images/NAME.jpg, and boundaries/NAME.png with thin lines on a plain ground.")
    Path data;

    @Option(names = "--out", required = true, paramLabel = "FILE", description = "The weights file to write.")
    Path out;

    @Option(
            names = "--steps",
            paramLabel = "N",
            description = "Fewer is quicker and a little worse (default: " + BoundaryTrainer.DEFAULT_STEPS + ").")
    int steps = BoundaryTrainer.DEFAULT_STEPS;

    @Option(names = "--seed", paramLabel = "N", description = "The same seed gives the same weights (default: 1).")
    long seed = 1;

    @Mixin
    ThreadsMixin threads = new ThreadsMixin();

    @Override
    public Integer call() throws IOException, InterruptedException {
        if (steps < 1) {
            throw new UsageException("--steps must be 1 or more, not " + steps);
        }
        BoundaryTrainer trainer = new BoundaryTrainer(steps, seed, threads.count());
        try (ProgressMeter meter = ProgressMeter.on(spec.commandLine().getErr())) {
            BoundaryData marked = BoundaryData.read(data);
            new Outputs(marked.files()).check(out, "--out");
            meter.note("Read " + Labels.count(marked.pictureCount(), "image") + " with boundaries from " + data);
            BoundaryNetwork network = trainer.train(marked, done -> meter.advance("training", done));
            Files.write(out, network.toBytes());
            meter.note("Wrote " + out);
        }
        return 0;
    }
}
