package io.shapestream.evaluation;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Rows of text under a heading row. The first column holds names, and the others numbers. */
final class Table {
    private final List<List<String>> rows = new ArrayList<>();

    Table(List<String> headings) {
        add(headings);
    }

    static String decimal(double value, int places) {
        return String.format(Locale.ROOT, "%." + places + "f", value);
    }

    static String percent(double share) {
        return decimal(100 * share, 1) + "%";
    }

    void add(List<String> cells) {
        rows.add(List.copyOf(cells));
    }

    String text() {
        return String.join("\n", aligned("  ")) + "\n";
    }

    String markdown() {
        List<String> lines = new ArrayList<>(aligned(" | "));
        lines.add(1, "---" + " | ---:".repeat(rows.get(0).size() - 1));
        return "| " + String.join(" |\n| ", lines) + " |\n";
    }

    String html() {
        StringBuilder html = new StringBuilder("<table>");
        for (int r = 0; r < rows.size(); r++) {
            String tag = r == 0 ? "th" : "td";
            html.append("<tr>");
            rows.get(r).forEach(cell -> html.append(Html.element(tag, cell)));
            html.append("</tr>\n");
        }
        return html.append("</table>\n").toString();
    }

    private List<String> aligned(String gap) {
        int[] widths = new int[rows.get(0).size()];
        for (List<String> row : rows) {
            for (int c = 0; c < widths.length; c++) {
                widths[c] = Math.max(widths[c], row.get(c).length());
            }
        }
        List<String> lines = new ArrayList<>();
        for (List<String> row : rows) {
            List<String> cells = new ArrayList<>();
            for (int c = 0; c < widths.length; c++) {
                String padding = " ".repeat(widths[c] - row.get(c).length());
                cells.add(c == 0 ? row.get(c) + padding : padding + row.get(c));
            }
            lines.add(String.join(gap, cells));
        }
        return lines;
    }
}
