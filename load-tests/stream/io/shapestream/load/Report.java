package io.shapestream.load;

import io.shapestream.detection.FrameResult.Status;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** The figures against their floors and targets, and the count of ids, as two Markdown tables. */
final class Report {
    private final List<String> figures = new ArrayList<>(
            List.of("| measure | result | floor | target | verdict | detail |", "|---|---|---|---|---|---|"));
    private final List<String> counts = new ArrayList<>(List.of(
            "| run | ids sent | ids received | lost | repeated | out of order | ok | skipped | failed |",
            "|---|---|---|---|---|---|---|---|---|"));
    private boolean passed = true;

    /** {@code unit} is a format for one number, such as "%.1f s". Whether more is better shows in floor and target. */
    void figure(String measure, double value, double floor, double target, String unit, String detail) {
        double better = Math.signum(target - floor);
        boolean holds = better * (value - floor) >= 0;
        String verdict = !holds ? "FLOOR MISSED" : better * (value - target) >= 0 ? "target met" : "floor met";
        passed &= holds;
        add(figures, measure, format(unit, value), format(unit, floor), format(unit, target), verdict, detail);
    }

    void check(String measure, boolean holds, String detail) {
        passed &= holds;
        add(figures, measure, holds ? "yes" : "no", "yes", "", holds ? "met" : "FLOOR MISSED", detail);
    }

    /** A figure that has no floor. */
    void note(String measure, String result, String detail) {
        add(figures, measure, result, "", "", "", detail);
    }

    /** Waits for the last results and counts them. A frame that is lost, overtaken or wrongly failed fails the run. */
    void count(String run, Traffic traffic) {
        int lost = traffic.awaitAll();
        Tally tally = traffic.tally();
        passed &= lost == 0 && tally.outOfOrder() == 0 && tally.count(Status.FAILED) == traffic.broken();
        add(
                counts,
                run,
                traffic.sent(),
                tally.received(),
                lost,
                tally.repeats(),
                tally.outOfOrder(),
                tally.count(Status.OK),
                tally.count(Status.SKIPPED),
                tally.count(Status.FAILED));
    }

    boolean passed() {
        return passed;
    }

    String text() {
        return String.join("\n", figures) + "\n\n" + String.join("\n", counts) + "\n";
    }

    @SuppressWarnings("AnnotateFormatMethod") // some formats are parameters
    static String format(String format, Object... values) {
        return String.format(Locale.ROOT, format, values);
    }

    private static void add(List<String> table, Object... cells) {
        StringBuilder row = new StringBuilder("|");
        for (Object cell : cells) {
            row.append(' ').append(cell).append(" |");
        }
        table.add(row.toString());
        System.err.println(row);
    }
}
