package io.shapestream.evaluation;

import java.util.List;

/** An evaluation as one page, with no script and no outside file. */
final class HtmlReport {
    private static final int MISTAKES_SHOWN = 10;

    private static final String HEAD = """
            <!doctype html>
            <html lang="en">
            <meta charset="utf-8">
            <meta name="viewport" content="width=device-width, initial-scale=1">
            <meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; style-src 'unsafe-inline'">
            <title>ShapeStream evaluation</title>
            <style>
            :root { color-scheme: light dark; font: 15px/1.45 system-ui, sans-serif; }
            body { max-width: 72rem; margin: 2rem auto; padding: 0 1rem; overflow-wrap: anywhere; }
            h2 { margin-top: 2.5rem; border-bottom: 1px solid #8884; }
            table { display: block; overflow-x: auto; border-collapse: collapse; font-variant-numeric: tabular-nums; }
            th, td { padding: .3rem .9rem; border-bottom: 1px solid #8884; text-align: right; white-space: nowrap; }
            tr > :first-child { padding-left: 0; text-align: left; }
            ul, figcaption { font-size: .87rem; }
            .charts, .mistakes { display: grid; gap: 1rem; }
            .charts { grid-template-columns: repeat(auto-fit, minmax(18rem, 1fr)); }
            .mistakes { grid-template-columns: repeat(auto-fill, minmax(12rem, 1fr)); }
            .chart path { stroke: #8884; }
            .chart text { fill: currentColor; font-size: 12px; text-anchor: middle; }
            .chart polyline { fill: none; stroke: currentColor; stroke-width: 2; }
            .chart circle { fill: currentColor; }
            .key { margin-right: 1rem; padding-left: .4rem; border-left: 1em solid; }
            figure { margin: 0; }
            figure svg { width: 100%; border-radius: 4px; background: #000; }
            figcaption b { display: block; }
            .label, .found { fill: none; stroke-width: 2; vector-effect: non-scaling-stroke; }
            .label { stroke: #00e5a0; }
            .found { stroke: #ff4fa3; }
            rect.found { stroke-dasharray: 6 3; }
            </style>
            <h1>ShapeStream evaluation</h1>
            """;

    private final Evaluation run;
    private final StringBuilder page = new StringBuilder(HEAD);

    HtmlReport(Evaluation run) {
        this.run = run;
    }

    String page() {
        page.append(ScoreTable.of(run).html());
        list(ScoreTable.legend(run));
        curves();
        for (ClassScore score : run.scores().classes()) {
            page.append(Html.element("h2", score.name()));
            page.append("<p>" + key("#00e5a0", "label") + key("#ff4fa3", "detection") + "</p>");
            mistakes("Worst misses", score, Mistake.worstMisses(run, score, MISTAKES_SHOWN));
            mistakes("Worst false alarms", score, Mistake.worstFalseAlarms(run, score, MISTAKES_SHOWN));
        }
        appendix("Images that could not be read", run.failures());
        appendix("Notes on the labels", run.data().notes());
        return page.append("</html>\n").toString();
    }

    private void curves() {
        page.append("<h2>Curves</h2><p>");
        List<ClassScore> classes = run.scores().classes();
        for (int c = 0; c < classes.size(); c++) {
            page.append(key(Chart.colour(c), classes.get(c).name()));
        }
        page.append("Dots mark a score of " + run.minScore() + ".</p><div class='charts'>");
        page.append(Chart.PRECISION_RECALL.svg(run.scores(), run.minScore()));
        page.append(Chart.DETECTION_RATE.svg(run.scores(), run.minScore()));
        page.append("</div>\n");
    }

    private void mistakes(String heading, ClassScore score, List<Mistake> mistakes) {
        page.append(Html.element("h3", heading));
        page.append(mistakes.isEmpty() ? "<div>None." : "<div class='mistakes'>");
        for (Mistake mistake : mistakes) {
            page.append(MistakeFigure.html(mistake, run.data().images().get(mistake.image()), score.name()));
        }
        page.append("</div>\n");
    }

    private void appendix(String heading, List<String> lines) {
        if (!lines.isEmpty()) {
            page.append(Html.element("h2", heading));
            list(lines);
        }
    }

    private void list(List<String> lines) {
        page.append("<ul>");
        lines.forEach(line -> page.append(Html.element("li", line)));
        page.append("</ul>\n");
    }

    private static String key(String colour, String name) {
        return "<span class='key' style='border-color:" + colour + "'>" + Html.escape(name) + "</span> ";
    }
}
