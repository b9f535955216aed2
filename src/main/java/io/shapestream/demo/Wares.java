package io.shapestream.demo;

import io.shapestream.render.Paths;
import java.awt.Shape;
import java.awt.geom.Path2D;
import java.util.function.IntUnaryOperator;

/** Things on a production line. Those that stand have their origin under their middle; the others, at their centre. */
final class Wares {

    private static final Shape BOTTLE = Paths.parse("""
            M-9 -200L9 -200 10 -152C11 -134 27 -132 27 -108L27 -6Q27 0 21 0L-21 0Q-27 0 -27 -6L-27 -108
            C-27 -132 -11 -134 -10 -152Z""");
    private static final Shape MUG =
            Paths.parse("M-44 -100Q0 -92 44 -100L42 -12Q42 -4 32 -2Q0 3 -32 -2Q-42 -4 -42 -12Z");
    private static final Shape HANDLE = Paths.parse("M42 -80C84 -94 86 -26 41 -25");

    private Wares() {}

    /** 200 tall. */
    static void bottle(Brush brush, int glass, int label) {
        brush.fill(BOTTLE, glass);
        brush.fill(Brush.slab(-10, -201, 20, 22, 2), label);
        brush.fill(Brush.slab(-22, -84, 44, 50, 3), label, 0.55);
        brush.fill(Brush.slab(-20, -114, 4, 24, 2), 0xffffff, 0.25);
    }

    /** 108 tall, with its handle to the right. */
    static void mug(Brush brush, int glaze, int shadow) {
        brush.line(HANDLE, glaze, 1, 11);
        brush.shade(MUG, glaze, shadow);
        brush.fill(Brush.oval(0, -100, 44, 8), glaze);
        brush.fill(Brush.oval(0, -100, 40, 5.5), 0x2b1a12, 0.7);
        brush.fill(Brush.slab(-34, -82, 5, 60, 2.5), 0xffffff, 0.2);
    }

    static void carton(Brush brush) {
        brush.shade(Brush.slab(-52, -62, 104, 62, 2), 0xcf9f68, 0xb98650);
        brush.fill(Brush.slab(-8, -62, 16, 24, 0), 0xf1dcb6);
    }

    /** Five points, 100 across. */
    static Shape star() {
        return radial(10, corner -> corner % 2 == 0 ? 52 : 22);
    }

    /** Eight teeth and a hole, 96 across. */
    static Shape gear() {
        Path2D gear = radial(32, corner -> corner % 4 < 2 ? 48 : 36);
        gear.append(Brush.oval(0, 0, 14, 14), false);
        return gear;
    }

    static Shape bolt() {
        return Paths.parse("M-6 -50L30 -50 10 -12 36 -12 -22 54 -8 8 -32 8Z");
    }

    private static Path2D radial(int corners, IntUnaryOperator radius) {
        Path2D path = new Path2D.Double(Path2D.WIND_EVEN_ODD);
        path.moveTo(0, -radius.applyAsInt(0));
        for (int corner = 1; corner < corners; corner++) {
            double angle = 2 * Math.PI * corner / corners;
            path.lineTo(radius.applyAsInt(corner) * Math.sin(angle), -radius.applyAsInt(corner) * Math.cos(angle));
        }
        path.closePath();
        return path;
    }
}
