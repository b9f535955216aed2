package io.shapestream.demo;

import io.shapestream.render.Paths;
import java.awt.Shape;
import java.util.Random;

/** Horses that walk along a fence. */
final class Paddock implements Scene {

    private static final Shape FAR_FIELD = Paths.parse("M0 190Q140 130 300 176Q470 214 640 150L640 480 0 480Z");
    private static final Shape NEAR_FIELD = Paths.parse("M0 226Q220 196 400 218Q540 232 640 214L640 480 0 480Z");
    private static final Shape CLOUD =
            Paths.parse("M-56 0C-72 0 -70 -22 -50 -20C-48 -44 -12 -50 0 -28C14 -42 40 -34 40 -18C64 -22 68 0 50 0Z");

    @Override
    public void paintBackdrop(Brush brush) {
        brush.shade(Brush.band(0, 220), 0x86c3f0, 0xe4f3fb);
        brush.fill(FAR_FIELD, 0xb4d9a0);
        brush.shade(NEAR_FIELD, 0xa9d483, 0x7fb85c);
        for (int x = 12; x < WIDTH; x += 56) {
            brush.fill(Brush.slab(x, 214, 4, 28, 1), 0xf6f4ea, 0.8);
        }
        brush.fill(Brush.band(220, 223), 0xf6f4ea, 0.8);
        brush.fill(Brush.band(231, 234), 0xf6f4ea, 0.8);
        Random random = new Random(11);
        for (int i = 0; i < 70; i++) {
            double y = random.nextDouble(270, HEIGHT);
            brush.fill(
                    Brush.oval(random.nextDouble(WIDTH), y, y / 260, y / 300), i % 2 == 0 ? 0xfff3a8 : 0xffffff, 0.6);
        }
    }

    @Override
    public void paintMoment(Brush brush, double seconds) {
        brush.at(Scene.crossing(130, 4, seconds, 80), 84, 1).fill(CLOUD, 0xffffff, 0.85);
        brush.at(Scene.crossing(470, 3, seconds, 80), 62, 0.7).fill(CLOUD, 0xffffff, 0.7);
        walk(brush.at(Scene.crossing(530, 32, seconds, 120), 376, 0.72), 4.2 * seconds + 2, 0x3a3338, 0x211d21);
        walk(brush.at(Scene.crossing(130, 32, seconds, 120), 452, 0.98), 3.2 * seconds, 0x8a4724, 0x5a2c15);
    }

    private static void walk(Brush brush, double stride, int coat, int hair) {
        brush.fill(Brush.oval(0, 0, 88, 6), 0x3f6e2c, 0.2);
        Animals.horse(brush, stride, coat, hair);
    }
}
