package io.shapestream.demo;

import io.shapestream.render.Paths;
import java.awt.Shape;
import java.util.List;
import java.util.Random;

/** Giraffes that walk past acacias in the evening. */
final class Savanna implements Scene {

    private static final double HORIZON = 352;
    private static final Shape MOUNTAIN = Paths.parse("M190 353Q300 326 352 290L410 286Q480 330 620 353Z");
    private static final Shape TRUNK = Paths.parse("M0 0Q3 -24 -2 -40L-26 -66M-2 -40L4 -68M0 -30Q16 -48 32 -64");
    private static final Shape CROWN =
            Paths.parse("M-62 -64Q-50 -82 -20 -82Q4 -94 30 -82Q58 -80 66 -63Q0 -57 -62 -64Z");

    @Override
    public void paintBackdrop(Brush brush) {
        brush.shade(Brush.band(0, HORIZON), 0xf7b977, 0xfff0c9);
        brush.fill(Brush.oval(528, 104, 62, 62), 0xfff6dc, 0.25);
        brush.fill(Brush.oval(528, 104, 38, 38), 0xfffae8);
        brush.fill(MOUNTAIN, 0xecc9a6);
        brush.shade(Brush.band(HORIZON, HEIGHT), 0xecd089, 0xd9ae5c);
        for (Brush tree : List.of(brush.at(74, HORIZON + 6, 0.9), brush.at(586, HORIZON + 3, 0.55))) {
            tree.line(TRUNK, 0xb59566, 1, 3.5);
            tree.fill(CROWN, 0xaaa864);
        }
        Random random = new Random(7);
        for (int i = 0; i < 50; i++) {
            double y = random.nextDouble(HORIZON + 14, HEIGHT);
            brush.at(random.nextDouble(WIDTH), y, (y - 300) / 150)
                    .line(Paths.parse("M-5 -7L-1 0M0 -10L0 0M5 -7L1 0"), 0xb08a3c, 0.45, 1.2);
        }
    }

    @Override
    public void paintMoment(Brush brush, double seconds) {
        walk(brush.at(Scene.crossing(170, -21, seconds, 110), 398, 0.85), 2.6 * seconds + 1);
        walk(brush.at(Scene.crossing(540, -21, seconds, 110), 452, 1.1), 2 * seconds);
    }

    private static void walk(Brush brush, double stride) {
        brush.fill(Brush.oval(0, 0, 58, 5), 0x8a6428, 0.2);
        Animals.giraffe(brush, stride);
    }
}
