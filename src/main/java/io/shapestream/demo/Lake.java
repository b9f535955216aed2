package io.shapestream.demo;

import io.shapestream.render.Paths;
import java.awt.Shape;
import java.util.Random;

/** Swans on a lake, with a sailing boat that is not one. */
final class Lake implements Scene {

    private static final double SHORE = 150;
    private static final Shape FAR_HILLS =
            Paths.parse("M0 96Q70 46 150 84Q230 30 330 80Q420 108 500 72Q580 44 640 86L640 150 0 150Z");
    private static final Shape NEAR_HILLS =
            Paths.parse("M0 118Q110 92 220 128Q340 150 450 122Q560 100 640 124L640 151 0 151Z");
    private static final Shape SAILS = Paths.parse("M0 -52L0 -9 -26 -9ZM3 -44L20 -9 3 -9Z");
    private static final Shape HULL = Paths.parse("M-28 -6L26 -6 18 2 -22 2Z");

    @Override
    public void paintBackdrop(Brush brush) {
        brush.shade(Brush.band(0, SHORE), 0x9fd0f0, 0xeaf5f8);
        brush.fill(FAR_HILLS, 0x9dbfce);
        brush.fill(NEAR_HILLS, 0x5e9683);
        brush.shade(Brush.band(SHORE, HEIGHT), 0x4a90b0, 0x143f63);
    }

    @Override
    public void paintMoment(Brush brush, double seconds) {
        Random random = new Random(5);
        for (int i = 0; i < 46; i++) {
            double y = random.nextDouble(SHORE + 8, HEIGHT);
            double x = Scene.crossing(random.nextDouble(WIDTH + 120), -y / 50, seconds, 60);
            double glint = 0.09 + 0.06 * Math.sin(1.5 * seconds + i);
            brush.fill(Brush.oval(x, y, y / 12, y / 320), 0xffffff, glint);
        }
        Brush boat = brush.at(Scene.crossing(520, -7, seconds, 40), SHORE + 16, 1);
        boat.fill(SAILS, 0xfff6e6);
        boat.fill(HULL, 0xb5483a);
        swim(brush.at(Scene.crossing(530, 22, seconds, 110), 286 + 2 * Math.sin(seconds), 0.72));
        swim(brush.at(Scene.crossing(140, 22, seconds, 110), 432 + 3 * Math.sin(1.2 * seconds + 2), 1.02));
    }

    private static void swim(Brush brush) {
        brush.fill(Brush.oval(0, 4, 100, 9), 0x0c2c48, 0.25);
        Animals.swan(brush, 0xffffff, 0xdde6ef);
    }
}
