package io.shapestream.cli;

import static io.shapestream.cli.Labels.count;

import io.shapestream.model.ClassSummary;
import io.shapestream.model.ShapeModel;
import java.io.PrintWriter;
import java.util.DoubleSummaryStatistics;
import java.util.Locale;

/** Says what a model learned. */
final class ModelWords {
    private ModelWords() {}

    static void print(String name, ShapeModel model, PrintWriter out) {
        int classes = model.summaries().size();
        out.println(name + ": " + classes + (classes == 1 ? " class" : " classes") + ", hash " + model.hash());
        for (ClassSummary summary : model.summaries()) {
            out.println();
            out.println(summary.name());
            row(out, "learned from", count(summary.examples(), "example") + " (" + summary.origin() + ")");
            row(out, "contours", summary.contours().name().toLowerCase(Locale.ROOT));
            row(out, "sizes searched", sizes(summary));
            row(out, "symmetry", symmetry(summary.symmetry()));
            for (int i = 0; i < summary.views().size(); i++) {
                row(out, "view " + (i + 1), view(summary.views().get(i)));
            }
        }
    }

    private static void row(PrintWriter out, String label, String text) {
        out.printf("  %-16s%s%n", label, text);
    }

    private static String sizes(ClassSummary summary) {
        String largest =
                Double.isFinite(summary.maxSize()) ? Math.round(summary.maxSize()) + " pixels" : "the whole frame";
        return Math.round(summary.minSize()) + " pixels to " + largest + ", by the longer side";
    }

    private static String symmetry(int turns) {
        return switch (turns) {
            case 0 -> "round: the same at every angle";
            case 1 -> "none";
            default -> "the same every " + Math.round(360.0 / turns) + " degrees";
        };
    }

    private static String view(ClassSummary.View view) {
        String shape = String.format(Locale.ROOT, "%.2f times as wide as tall", view.width() / view.height());
        if (view.parts().isEmpty()) {
            return shape + ", no parts";
        }
        DoubleSummaryStatistics presence =
                view.parts().stream().mapToDouble(ClassSummary.Part::presence).summaryStatistics();
        long links = view.parts().stream().filter(part -> part.parent() >= 0).count();
        return String.format(
                Locale.ROOT,
                "%s; %s with %s, each seen in %.0f%% to %.0f%% of examples",
                shape,
                count(view.parts().size(), "part"),
                count((int) links, "link"),
                100 * presence.getMin(),
                100 * presence.getMax());
    }
}
