package io.shapestream.cli;

import io.shapestream.model.BuiltInModels;
import io.shapestream.model.ShapeModel;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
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

    @Override
    public Integer call() throws IOException {
        ShapeModel model = BuiltInModels.resolve(List.of(name)).get(0);
        ModelWords.print(name, model, spec.commandLine().getOut());
        return 0;
    }
}
