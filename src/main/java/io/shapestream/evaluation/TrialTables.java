package io.shapestream.evaluation;

import io.shapestream.detection.StageTimes;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;

/** Trials as Markdown tables. Each number is a mean over the splits. */
final class TrialTables {
    private static final List<Measure> COMPARED = List.of(Measure.AP, Measure.FOUND_AT_03, Measure.REGION_RECALL);

    private TrialTables() {}

    /** One row a class, with every measure. */
    static String byClass(List<Trial> trials) {
        List<String> headings = new ArrayList<>(List.of("class"));
        for (Measure measure : Measure.values()) {
            headings.add(measure.heading());
        }
        headings.add("training, s");
        Table table = new Table(headings);
        Map<String, List<Trial>> classes = classes(trials);
        classes.forEach((name, own) -> table.add(classRow(name, own)));
        if (classes.size() > 1) {
            table.add(classRow("**mean**", trials));
        }
        return table.markdown();
    }

    /** One row a variant: each class's AP, the means, and the time after contours with all the classes loaded. */
    static String byVariant(String heading, Map<String, List<Trial>> variants) {
        List<String> headings = new ArrayList<>(List.of(heading));
        headings.addAll(classes(variants.values().iterator().next()).keySet());
        COMPARED.forEach(measure -> headings.add("mean " + measure.heading()));
        headings.addAll(List.of("ms after contours", "training, s"));
        Table table = new Table(headings);
        variants.forEach((name, trials) -> {
            List<String> cells = new ArrayList<>(List.of(name));
            classes(trials).values().forEach(own -> cells.add(cell(Measure.AP, own)));
            COMPARED.forEach(measure -> cells.add(cell(measure, trials)));
            cells.add(Table.decimal(mean(trials, TrialTables::afterContours), 1));
            cells.add(trainingSeconds(trials));
            table.add(cells);
        });
        return table.markdown();
    }

    static double mean(List<Trial> trials, ToDoubleFunction<Trial> value) {
        return trials.stream().mapToDouble(value).average().orElse(Double.NaN);
    }

    private static List<String> classRow(String name, List<Trial> trials) {
        List<String> cells = new ArrayList<>(List.of(name));
        for (Measure measure : Measure.values()) {
            cells.add(cell(measure, trials));
        }
        cells.add(trainingSeconds(trials));
        return cells;
    }

    private static String cell(Measure measure, List<Trial> trials) {
        return measure.format(mean(trials, trial -> trial.value(measure)));
    }

    private static String trainingSeconds(List<Trial> trials) {
        return Table.decimal(mean(trials, trial -> trial.lesson().seconds()), 1);
    }

    private static double afterContours(Trial trial) {
        StageTimes times = trial.evaluation().meanTimes();
        return times.encoding() + times.evidence() + times.verification();
    }

    private static Map<String, List<Trial>> classes(List<Trial> trials) {
        return trials.stream().collect(Collectors.groupingBy(Trial::className, TreeMap::new, Collectors.toList()));
    }
}
