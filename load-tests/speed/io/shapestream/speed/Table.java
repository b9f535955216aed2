package io.shapestream.speed;

import java.util.Locale;

/** The report, printed row by row as a Markdown table. */
final class Table {
    private Table() {}

    static void heading() {
        System.out.println("| measure | result | detail |");
        System.out.println("|---|---|---|");
    }

    static void row(String measure, String result, String detail) {
        System.out.println("| " + measure + " | " + result + " | " + detail + " |");
    }

    static String times(double ratio) {
        return String.format(Locale.ROOT, "%.2fx", ratio);
    }

    static String millis(double millis) {
        return String.format(Locale.ROOT, "%.1f ms", millis);
    }
}
