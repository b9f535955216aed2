package io.shapestream.render;

import io.shapestream.geometry.Polyline;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Path2D;
import java.util.Arrays;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Makes Java 2D paths from curves and from text. */
public final class Paths {

    private static final Pattern COMMAND = Pattern.compile("([A-Z])([^A-Z]*)");

    private Paths() {}

    public static Path2D of(Polyline line) {
        Path2D path = new Path2D.Float(Path2D.WIND_NON_ZERO, line.size());
        path.moveTo(line.x(0), line.y(0));
        for (int i = 1; i < line.size(); i++) {
            path.lineTo(line.x(i), line.y(i));
        }
        return path;
    }

    /**
     * Reads SVG's absolute commands M, L, Q, C and Z, and O for an ellipse (centre, then both radii). Numbers are
     * parted by spaces. A closed curve inside another is a hole.
     */
    public static Path2D parse(String commands) {
        Path2D path = new Path2D.Double(Path2D.WIND_EVEN_ODD);
        for (Matcher command = COMMAND.matcher(commands); command.find(); ) {
            double[] n = Arrays.stream(command.group(2).split("\\s+", -1))
                    .filter(number -> !number.isEmpty())
                    .mapToDouble(Double::parseDouble)
                    .toArray();
            switch (command.group(1)) {
                case "M" -> path.moveTo(n[0], n[1]);
                case "L" -> {
                    for (int i = 0; i < n.length; i += 2) {
                        path.lineTo(n[i], n[i + 1]);
                    }
                }
                case "Q" -> {
                    for (int i = 0; i < n.length; i += 4) {
                        path.quadTo(n[i], n[i + 1], n[i + 2], n[i + 3]);
                    }
                }
                case "C" -> {
                    for (int i = 0; i < n.length; i += 6) {
                        path.curveTo(n[i], n[i + 1], n[i + 2], n[i + 3], n[i + 4], n[i + 5]);
                    }
                }
                case "O" -> path.append(new Ellipse2D.Double(n[0] - n[2], n[1] - n[3], 2 * n[2], 2 * n[3]), false);
                case "Z" -> path.closePath();
                default -> throw new IllegalArgumentException("not a path command: " + command.group());
            }
        }
        return path;
    }
}
