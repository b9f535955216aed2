package io.shapestream.cli;

import static java.util.Objects.requireNonNull;

import io.shapestream.contour.ContourSource;
import io.shapestream.dataset.Dataset;
import io.shapestream.dataset.Datasets;
import io.shapestream.geometry.Box;
import io.shapestream.image.ImageDecoder;
import io.shapestream.image.Picture;
import io.shapestream.model.ClassSummary;
import io.shapestream.model.ModelFile;
import io.shapestream.model.ShapeModel;
import io.shapestream.training.Trainer;
import io.shapestream.training.TrainingException;
import io.shapestream.training.TrainingOptions;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

@Command(
        name = "train",
        description = "Learn shapes from labelled images, from one drawing or from one photo.",
        customSynopsis = {
            "shapestream train --data ANNOTATIONS [OPTIONS] --out FILE",
            "       shapestream train --drawing IMAGE --class NAME [OPTIONS] --out FILE",
            "       shapestream train --image PHOTO (--mask IMAGE | --box X,Y,W,H) --class NAME",
            "                         [OPTIONS] --out FILE"
        },
        footerHeading = "%nExamples:%n",
        footer = {
            "  shapestream train --data labels.json --out parts.shape",
            "  shapestream train --drawing hook.png --class hook --out hook.shape",
            "  shapestream train --image bench.jpg --box 210,95,140,130 --class mug --out mug.shape"
        })
final class TrainCommand implements Callable<Integer> {
    @Spec
    CommandSpec spec;

    @Option(
            names = "--data",
            paramLabel = "ANNOTATIONS",
            description = "A COCO file, or a folder of VOC, YOLO, LabelMe, mask or .groundtruth labels.")
    @Nullable
    Path data;

    @Option(names = "--drawing", paramLabel = "IMAGE", description = "A line drawing or a silhouette.")
    @Nullable
    Path drawing;

    @Option(names = "--image", paramLabel = "PHOTO", description = "One photo of the object.")
    @Nullable
    Path photo;

    @Option(names = "--mask", paramLabel = "IMAGE", description = "Marks roughly where it is in the photo.")
    @Nullable
    Path mask;

    @Option(
            names = "--box",
            paramLabel = "X,Y,W,H",
            converter = BoxConverter.class,
            description = "A rough box around it, in place of a mask.")
    @Nullable
    Box box;

    @Option(
            names = "--class",
            paramLabel = "NAME",
            description =
                    "What to call the shape. With --data, a class to learn; repeat it for several (default: all).")
    List<String> classes = new ArrayList<>();

    @Option(names = "--out", required = true, paramLabel = "FILE", description = "The model file to write.")
    Path out;

    @Option(names = "--boxes-only", description = "Ignore the data's outlines and marked fragments.")
    boolean boxesOnly;

    @Option(
            names = "--background",
            paramLabel = "DIR",
            description = "Images of your scene without the object, to learn what to ignore.")
    List<Path> background = new ArrayList<>();

    @Option(
            names = "--contours",
            paramLabel = "SOURCE",
            description = "network (default), gradient, or supplied if the images are contour maps already.")
    @Nullable
    ContourSource contours;

    @Mixin
    ContourMapsMixin maps = new ContourMapsMixin();

    @Option(names = "--seed", paramLabel = "N", description = "The same seed gives the same model (default: 1).")
    long seed = TrainingOptions.DEFAULTS.seed();

    @Mixin
    ThreadsMixin threads = new ThreadsMixin();

    @Override
    public Integer call() throws IOException, TrainingException {
        checkForm();
        TrainingOptions options = TrainingOptions.DEFAULTS
                .withSeed(seed)
                .withBoxesOnly(boxesOnly)
                .withContours(contourSource())
                .withThreads(threads.count());
        try (ProgressMeter meter = ProgressMeter.on(spec.commandLine().getErr())) {
            List<Path> backgroundImages = maps.withoutMaps(Inputs.all(background));
            List<Path> inputs = new ArrayList<>(backgroundImages);
            Stream.of(drawing, photo, mask).filter(Objects::nonNull).forEach(inputs::add);
            Dataset labelled = null;
            if (data != null) {
                labelled = Labels.only(classes, Datasets.read(data));
                inputs.addAll(Labels.filesOf(data, labelled, List.of(out)));
                Labels.describe(data, labelled, meter::note);
            }
            inputs.addAll(maps.mapsOf(inputs));
            new Outputs(inputs).check(out, "--out");

            List<Path> backgroundFiles = new ArrayList<>();
            for (Path image : backgroundImages) {
                backgroundFiles.add(maps.fileFor(image));
            }
            if (!backgroundFiles.isEmpty()) {
                meter.note("Background: " + Labels.count(backgroundFiles.size(), "image"));
            }
            Trainer trainer = new Trainer(options.withBackground(backgroundFiles), meter);
            ShapeModel model = labelled == null ? fromOneExample(trainer) : trainer.train(maps.substituteIn(labelled));
            ModelFile.write(model, out);
            String names = model.summaries().stream().map(ClassSummary::name).collect(Collectors.joining(", "));
            meter.note("Wrote " + out + " (" + names + "; " + (Files.size(out) + 1023) / 1024 + " kB)");
        }
        return 0;
    }

    private void checkForm() {
        require(
                Stream.of(data, drawing, photo).filter(Objects::nonNull).count() == 1,
                "give one of --data, --drawing and --image to learn from");
        require(photo != null || (mask == null && box == null), "--mask and --box go only with --image");
        require(
                photo == null || (mask == null) != (box == null),
                "--image needs either --mask or --box, to say where the object is");
        require(data != null || !boxesOnly, "--boxes-only goes only with --data");
        require(data != null || classes.size() == 1, "name the shape with one --class NAME");
        require(classes.stream().noneMatch(String::isBlank), "--class needs a name that is not blank");
        require(drawing == null || !maps.given(), "a drawing has no contour map; use --contours supplied");
    }

    private ContourSource contourSource() {
        if (!maps.given()) {
            return Objects.requireNonNullElse(contours, TrainingOptions.DEFAULTS.contours());
        }
        require(contours == null || contours == ContourSource.SUPPLIED, "--contour-maps means --contours supplied");
        return ContourSource.SUPPLIED;
    }

    private ShapeModel fromOneExample(Trainer trainer) throws IOException, TrainingException {
        Path example = requireNonNull(drawing == null ? photo : drawing);
        Picture picture = ImageDecoder.read(maps.fileFor(example));
        String name = classes.get(0);
        try {
            if (mask != null) {
                return trainer.fromPhoto(picture, ImageDecoder.read(mask), name);
            }
            return box == null ? trainer.fromDrawing(picture, name) : trainer.fromPhoto(picture, box, name);
        } catch (TrainingException e) {
            throw new IOException(example + ": " + e.getMessage(), e);
        }
    }

    private static void require(boolean holds, String message) {
        if (!holds) {
            throw new UsageException(message);
        }
    }
}
