package io.shapestream.evaluation;

import io.shapestream.evaluation.ClassScore.Point;
import java.util.List;
import java.util.function.ToDoubleFunction;

/**
 * An SVG chart with one curve a class. The vertical axis runs from 0 to 1.
 *
 * @param xEnd where the horizontal axis ends
 */
record Chart(String xLabel, ToDoubleFunction<Point> x, double xEnd, String yLabel, ToDoubleFunction<Point> y) {
    static final Chart PRECISION_RECALL = new Chart("recall", Point::recall, 1, "precision", Point::precision);
    static final Chart DETECTION_RATE =
            new Chart("false positives per image", Point::fppi, 1.5, "detection rate", Point::recall);

    /** Okabe and Ito's palette, which colour-blind readers can tell apart. */
    private static final List<String> COLOURS =
            List.of("#0072b2", "#e69f00", "#009e73", "#cc79a7", "#56b4e9", "#d55e00", "#999999");

    private static final int WIDTH = 400;
    private static final int HEIGHT = 260;
    private static final int TICKS = 5;

    static String colour(int classIndex) {
        return COLOURS.get(classIndex % COLOURS.size());
    }

    /** A dot marks each curve at the threshold. */
    String svg(Scores scores, double minScore) {
        StringBuilder svg = new StringBuilder("<svg class='chart' role='img' viewBox='-52 -12 470 320'>");
        svg.append(Html.element("title", yLabel + " against " + xLabel));
        axes(svg);
        for (int c = 0; c < scores.classes().size(); c++) {
            ClassScore score = scores.classes().get(c);
            svg.append("<g style='color:" + colour(c) + "'>" + Html.element("title", score.name()));
            svg.append("<polyline points='" + points(score) + "'/>");
            Point kept = score.at(minScore);
            if (kept.recall() > 0 && x.applyAsDouble(kept) <= xEnd) {
                svg.append("<circle r='4' transform='translate(" + position(kept) + ")'/>");
            }
            svg.append("</g>\n");
        }
        return svg.append("</svg>\n").toString();
    }

    private void axes(StringBuilder svg) {
        for (int tick = 0; tick <= TICKS; tick++) {
            int across = WIDTH * tick / TICKS;
            int down = HEIGHT - HEIGHT * tick / TICKS;
            svg.append("<path d='M" + across + " 0V" + HEIGHT + "M0 " + down + "H" + WIDTH + "'/>");
            svg.append(label(across, HEIGHT + 18, Table.decimal(xEnd * tick / TICKS, 1)));
            svg.append(label(-16, down + 4, Table.decimal((double) tick / TICKS, 1)));
        }
        svg.append(label(WIDTH / 2, HEIGHT + 40, xLabel));
        svg.append("<g transform='rotate(-90)'>" + label(-HEIGHT / 2, -38, yLabel) + "</g>");
    }

    private String points(ClassScore score) {
        StringBuilder points = new StringBuilder();
        String last = "";
        for (Point point : score.curve()) {
            String position = position(point);
            if (x.applyAsDouble(point) <= xEnd && !position.equals(last)) {
                points.append(position).append(' ');
                last = position;
            }
        }
        return points.toString();
    }

    private String position(Point point) {
        return Html.number(WIDTH * x.applyAsDouble(point) / xEnd) + ","
                + Html.number(HEIGHT * (1 - y.applyAsDouble(point)));
    }

    private static String label(int across, int down, String text) {
        return "<text x='" + across + "' y='" + down + "'>" + text + "</text>";
    }
}
