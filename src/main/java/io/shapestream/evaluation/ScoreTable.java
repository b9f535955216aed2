package io.shapestream.evaluation;

import io.shapestream.detection.StageTimes;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.ToDoubleFunction;

/** An evaluation as a table, and the sentences that say how to read it. */
final class ScoreTable {
    private ScoreTable() {}

    static String text(Evaluation run) {
        return of(run).text() + "\n" + String.join("\n", legend(run)) + "\n";
    }

    static Table of(Evaluation run) {
        List<String> headings = new ArrayList<>(List.of("class", "objects"));
        for (Measure measure : Measure.values()) {
            headings.add(measure.heading());
        }
        Table table = new Table(headings);
        List<ClassScore> classes = run.scores().classes();
        for (ClassScore score : classes) {
            table.add(row(score.name(), Integer.toString(score.objects()), measure -> measure.of(run, score)));
        }
        if (classes.size() > 1) {
            table.add(row("mean", "", measure -> measure.mean(run)));
        }
        return table;
    }

    static List<String> legend(Evaluation run) {
        List<String> lines = new ArrayList<>(rules(run.minScore()));
        StageTimes times = run.meanTimes();
        lines.add(String.format(
                Locale.ROOT,
                "%d images. Milliseconds for each: contours %.1f, encoding %.1f, evidence %.1f, verification %.1f.",
                run.data().images().size(),
                times.contours(),
                times.encoding(),
                times.evidence(),
                times.verification()));
        lines.addAll(run.notes());
        return lines;
    }

    static List<String> rules(double minScore) {
        return List.of(
                "A hit needs IoU >= " + Scores.MIN_OVERLAP + "; a second hit on one object is a false positive.",
                "DR@F is the detection rate at F false positives per image (FPPI), counting every image.",
                "Precision and recall are for scores of " + minScore + " or more.",
                "Region recall is the share of objects hit by the best " + Evaluation.BEST_REGIONS
                        + " regions of their class, ahead of verification.");
    }

    private static List<String> row(String name, String objects, ToDoubleFunction<Measure> value) {
        List<String> cells = new ArrayList<>(List.of(name, objects));
        for (Measure measure : Measure.values()) {
            cells.add(measure.format(value.applyAsDouble(measure)));
        }
        return cells;
    }
}
