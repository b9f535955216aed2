package io.shapestream.demo;

import java.awt.Shape;
import java.awt.geom.Line2D;
import java.util.List;

/** Bottles and mugs on a belt, under a rail of parts that no built-in class knows, for visitors to teach. */
final class Conveyor implements Scene {

    private static final double BELT = 410;
    private static final double SPEED = 42;
    private static final double MARGIN = 130;
    private static final List<Shape> PARTS = List.of(Wares.star(), Wares.gear(), Wares.bolt());
    private static final List<Integer> PART_COLOURS = List.of(0xf2b632, 0x5c6f87, 0xdc4a5c);

    @Override
    public void paintBackdrop(Brush brush) {
        brush.shade(Brush.band(0, HEIGHT), 0xe9eff5, 0xc5d2df);
        brush.fill(Brush.band(20, 27), 0x9aa9ba);
        brush.shade(Brush.band(BELT + 40, HEIGHT), 0x8795a6, 0x9fadbc);
        brush.fill(Brush.band(BELT, BELT + 44), 0x2d3643);
    }

    @Override
    public void paintMoment(Brush brush, double seconds) {
        for (int x = 20; x < WIDTH; x += 60) {
            Brush roller = brush.at(x, BELT + 23, 1, seconds * SPEED / 14);
            roller.fill(Brush.oval(0, 0, 14, 14), 0x4a5768);
            roller.fill(Brush.oval(7, 0, 2.5, 2.5), 0x2d3643);
        }
        for (int i = 0; i < PARTS.size(); i++) {
            Brush hook = brush.at(Scene.crossing(110 + 255 * i, -24, seconds, 62), 24, 1, 0.04 * Math.sin(seconds + i));
            hook.line(new Line2D.Double(0, 0, 0, 56), 0x9aa9ba, 0.6, 1);
            hook.at(0, 78, 1).fill(PARTS.get(i), PART_COLOURS.get(i));
        }
        Wares.bottle(onBelt(brush, 70, seconds, 1.1), 0x1f6b45, 0xc08a1e);
        Wares.mug(onBelt(brush, 205, seconds, 1.05), 0xd9503f, 0xb73a2e);
        Wares.bottle(onBelt(brush, 380, seconds, 0.95), 0x7a3d14, 0xc9542e);
        Wares.mug(onBelt(brush, 515, seconds, 0.95), 0x2f6fc4, 0x23559c);
        Wares.carton(onBelt(brush, 690, seconds, 1));
        Wares.bottle(onBelt(brush, 825, seconds, 1.02), 0x27496e, 0x3f8fb0);
    }

    private static Brush onBelt(Brush brush, double start, double seconds, double scale) {
        return brush.at(Scene.crossing(start, SPEED, seconds, MARGIN), BELT, scale);
    }
}
