package io.shapestream.cli;

import io.shapestream.kafka.ModelPublisher;
import io.shapestream.model.BuiltInModels;
import io.shapestream.model.ClassSummary;
import io.shapestream.model.ModelFile;
import io.shapestream.model.ShapeModel;
import io.shapestream.pipeline.ModelCatalog.Entry;
import io.shapestream.service.ModelNames;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        name = "publish",
        description = {
            "Give a model to every node of a running stream, and to those that join later.",
            "It replaces any model of the same name, and any whose classes it all holds."
        },
        footerHeading = "%nExamples:%n",
        footer = {
            "  shapestream publish --kafka localhost:9092 hook.shape",
            "  shapestream publish --kafka localhost:9092 --list",
            "  shapestream publish --kafka localhost:9092 --remove hook"
        })
final class PublishCommand implements Callable<Integer> {
    @Spec
    CommandSpec spec;

    @Parameters(arity = "0..1", paramLabel = "MODEL", description = "A model file, or a built-in class.")
    @Nullable
    String model;

    @Mixin
    ConnectionMixin connection = new ConnectionMixin();

    @Option(names = "--name", paramLabel = "NAME", description = "The model's name (default: its classes).")
    @Nullable
    String name;

    @Option(
            names = "--remove",
            paramLabel = "NAME",
            description = "Withdraw the published model of this name or, if there is none, the one nodes started with.")
    @Nullable
    String remove;

    @Option(names = "--list", description = "List the published models: name, hash and classes.")
    boolean list;

    @Override
    public Integer call() throws IOException {
        if (Stream.of(model != null, remove != null, list)
                        .filter(asked -> asked)
                        .count()
                != 1) {
            throw new UsageException("give one of: a model, --remove NAME, --list");
        }
        ModelPublisher publisher =
                new ModelPublisher(connection.settings(Map.of()).kafka());
        PrintWriter out = spec.commandLine().getOut();
        if (model != null) {
            ShapeModel opened = BuiltInModels.resolve(List.of(model)).get(0);
            out.println(
                    line(publisher.publish(name == null ? ModelNames.of(opened) : name, ModelFile.toBytes(opened))));
        } else if (remove != null) {
            spec.commandLine()
                    .getErr()
                    .println(
                            publisher.remove(remove)
                                    ? "Withdrew " + remove + "."
                                    : "No published model is named " + remove + "; any node that was started with"
                                            + " one of that name drops it. Publish it to bring it back.");
        } else {
            publisher.list().forEach(entry -> out.println(line(entry)));
        }
        return 0;
    }

    private static String line(Entry entry) {
        List<String> classes =
                entry.model().summaries().stream().map(ClassSummary::name).toList();
        return entry.name() + "\t" + entry.model().hash() + "\t" + String.join(", ", classes);
    }
}
