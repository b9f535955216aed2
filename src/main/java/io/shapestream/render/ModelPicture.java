package io.shapestream.render;

import io.shapestream.geometry.Polyline;
import io.shapestream.geometry.Pose;
import io.shapestream.model.ClassSummary;
import java.awt.Color;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Line2D;
import java.awt.image.BufferedImage;
import java.util.List;

/** Draws what classes learned: a row for each view, with its outline, its parts and the network that ties them. */
public final class ModelPicture {

    private static final int PANEL = 340;
    private static final int HEADING = 56;
    private static final int MARGIN = 28;
    private static final Color TEXT = new Color(0xe8edf4);
    private static final Color QUIET = new Color(0x93a1b5);

    private ModelPicture() {}

    public static BufferedImage of(List<ClassSummary> classes) {
        int rows = classes.stream().mapToInt(summary -> summary.views().size()).sum();
        BufferedImage image =
                new BufferedImage(3 * PANEL, Math.max(1, rows) * (HEADING + PANEL), BufferedImage.TYPE_INT_RGB);
        Sketch sketch = new Sketch(image, 1).dim(1);
        int top = 0;
        for (ClassSummary summary : classes) {
            for (int v = 0; v < summary.views().size(); v++) {
                String title = summary.name() + (summary.views().size() > 1 ? ", view " + (v + 1) : "");
                sketch.text(title, MARGIN, top + 16, 1.6, TEXT);
                drawView(sketch, summary.views().get(v), top + HEADING);
                top += HEADING + PANEL;
            }
        }
        return image;
    }

    private static void drawView(Sketch sketch, ClassSummary.View view, int top) {
        double scale = (PANEL - 2.5 * MARGIN) / Math.max(view.width(), view.height());
        List<String> captions = List.of("outline", view.parts().size() + " parts", "network");
        Pose[] panels = new Pose[captions.size()];
        for (int p = 0; p < panels.length; p++) {
            panels[p] = new Pose((p + 0.5) * PANEL, top + PANEL / 2.0, scale, 0);
            sketch.text(captions.get(p), p * PANEL + MARGIN, top - 8, 1.1, QUIET);
            for (Polyline line : view.outline()) {
                sketch.stroke(Paths.of(panels[p].map(line)), p == 0 ? TEXT : Sketch.faded(QUIET, 0.35), 2);
            }
        }
        for (int i = 0; i < view.parts().size(); i++) {
            ClassSummary.Part part = view.parts().get(i);
            Color colour = Sketch.faded(Sketch.colour(i), 0.45 + 0.55 * part.presence());
            sketch.stroke(Paths.of(panels[1].map(part.curve())), colour, 2.2);
        }
        drawNetwork(sketch, view.parts(), panels[2]);
    }

    /** A node lies halfway along its part and grows with its presence; an edge thickens with the correlation. */
    private static void drawNetwork(Sketch sketch, List<ClassSummary.Part> parts, Pose panel) {
        List<Polyline> curves =
                parts.stream().map(part -> panel.map(part.curve().resampled(3))).toList();
        for (int i = 0; i < parts.size(); i++) {
            if (parts.get(i).parent() >= 0) {
                Polyline from = curves.get(i);
                Polyline to = curves.get(parts.get(i).parent());
                Line2D edge = new Line2D.Double(from.x(1), from.y(1), to.x(1), to.y(1));
                sketch.stroke(edge, QUIET, 0.6 + 2 * parts.get(i).correlation());
            }
        }
        for (int i = 0; i < parts.size(); i++) {
            double radius = 2.5 + 4 * parts.get(i).presence();
            Polyline curve = curves.get(i);
            sketch.fill(
                    new Ellipse2D.Double(curve.x(1) - radius, curve.y(1) - radius, 2 * radius, 2 * radius),
                    Sketch.colour(i));
        }
    }
}
