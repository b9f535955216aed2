package io.shapestream.cli;

import io.shapestream.model.BuiltInModels;
import io.shapestream.model.ShapeModel;
import io.shapestream.render.ImageBytes;
import io.shapestream.render.ModelPicture;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        name = "inspect",
        description = "Show what a model learned, in words and as a picture.",
        footerHeading = "%nExamples:%n",
        footer = {"  shapestream inspect hook.shape", "  shapestream inspect swan --out swan-parts.png"})
final class InspectCommand implements Callable<Integer> {
    @Spec
    CommandSpec spec;

    @Parameters(paramLabel = "MODEL", description = "A model file, or the name of a built-in class.")
    String name;

    @Option(
            names = "--out",
            paramLabel = "FILE.png",
            description = "Where to save the picture (default: NAME.parts.png in the current folder).")
    @Nullable
    Path out;

    @Override
    public Integer call() throws IOException {
        ShapeModel model = BuiltInModels.resolve(List.of(name)).get(0);
        PrintWriter words = spec.commandLine().getOut();
        ModelWords.print(name, model, words);
        // Not NAME.png, which is often the drawing that the model was taught from.
        Path picture = out == null ? Path.of(OutputNames.stem(Path.of(name)) + ".parts.png") : out;
        new Outputs(List.of(Path.of(name))).check(picture, "--out");
        Files.write(picture, ImageBytes.png(ModelPicture.of(model.summaries())));
        words.println();
        words.println("The outline, parts and network are drawn in " + picture);
        return 0;
    }
}
