package io.shapestream.cli;

import io.shapestream.evaluation.Figures;
import io.shapestream.evaluation.Figures.Section;
import io.shapestream.training.TrainingException;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

@Command(
        name = "figures",
        description = {
            "Rerun the accuracy figures of the docs, and print them as Markdown.",
            "It trains every model afresh, with default settings. docs/files.md gives the folder's layout."
        },
        footerHeading = "%nExamples:%n",
        footer = {
            "  shapestream figures --data data > figures.md",
            "  shapestream figures --data data --only ethz,inria --splits 1"
        })
final class FiguresCommand implements Callable<Integer> {
    @Spec
    CommandSpec spec;

    @Option(
            names = "--data",
            required = true,
            paramLabel = "DIR",
            description = "The folder that holds ethz, inria-horses and ko8.")
    Path data;

    @Option(
            names = "--only",
            split = ",",
            paramLabel = "SECTION",
            description =
                    "Any of ethz, boxes, few, drawings, inria, ko8, turned, contours and ablations (default: all).")
    List<Section> only = new ArrayList<>();

    @Option(
            names = "--splits",
            split = ",",
            paramLabel = "N",
            description = "The splits to average over (default: all).")
    List<Integer> splits = new ArrayList<>();

    @Mixin
    ThreadsMixin threads = new ThreadsMixin();

    @Override
    public Integer call() throws IOException, TrainingException {
        List<Section> sections = only.isEmpty()
                ? List.of(Section.values())
                : only.stream().distinct().toList();
        PrintWriter out = spec.commandLine().getOut();
        try (ProgressMeter meter =
                ProgressMeter.besideResults(spec.commandLine().getErr())) {
            Figures figures = new Figures(data, splits, threads.count(), meter);
            for (Section section : sections) {
                figures.check(section);
            }
            out.print(Figures.legend());
            for (Section section : sections) {
                out.print("\n" + figures.run(section));
                out.flush();
            }
        }
        return 0;
    }
}
