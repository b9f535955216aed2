package io.shapestream.demo;

import io.shapestream.render.Paths;
import java.awt.Shape;
import java.awt.geom.Path2D;
import java.util.List;
import java.util.Random;

/**
 * Animals from the side, facing the way that the built-in classes do. The origin is on the ground or water under the
 * body, and {@code stride} is the phase of the walk in radians.
 */
final class Animals {

    private static final Shape SWAN = Paths.parse("""
            M0 82C14 88 26 90 38 86C62 72 100 74 128 90C138 96 148 99 153 93C160 82 148 58 146 38C144 14 156 0 171 1
            C182 2 187 10 190 19L184 28C178 26 172 24 169 19C162 19 160 28 161 38C163 60 182 84 182 110
            C182 124 176 132 168 135L44 135C24 124 8 104 0 82Z""");
    private static final Shape BEAK = Paths.parse("M189 16L203 37 183 28Z");
    private static final Shape WING = Paths.parse("M40 96C62 122 112 126 138 108M60 94C78 108 100 110 116 104");

    private static final Shape GIRAFFE = Paths.parse("""
            M0 27C2 21 12 14 20 10L21 0 24 0 25 9 27 9 29 1 32 2 30 11 38 8 35 16C48 42 66 76 88 94
            C104 104 124 110 138 118C150 126 151 144 144 156C130 162 100 164 78 158C66 152 60 138 60 124
            C52 96 36 56 25 31C18 32 10 35 4 34Q0 32 0 27Z""");
    private static final Shape GIRAFFE_TAIL = Paths.parse("M144 126Q156 146 155 180");
    private static final Shape PATCHES = patches();

    private static final Shape HORSE = Paths.parse("""
            M48 66C66 56 88 64 106 67C122 69 134 64 144 56C158 34 176 16 198 12L202 0 208 13C218 22 230 44 239 58
            C242 66 232 72 226 67C218 60 206 58 200 46C190 58 184 76 182 92C183 108 176 120 164 124
            C140 132 108 128 86 116C78 124 52 128 42 112C32 96 34 76 48 66Z""");
    private static final Shape HORSE_TAIL =
            Paths.parse("M50 65C26 62 20 84 18 108C17 128 12 138 8 146C26 142 30 120 31 100C32 86 36 78 44 76Z");
    private static final Shape MANE = Paths.parse("M140 59C154 32 174 12 200 10C182 24 166 44 140 59Z");

    /** One bone of a leg: its length, its lean from upright at rest in radians, and the leg's width at its end. */
    private record Bone(double length, double lean, double width) {}

    private record Leg(double x, double y, double width, List<Bone> bones) {}

    private static final List<Leg> GIRAFFE_LEGS = List.of(
            new Leg(76, 140, 22, List.of(new Bone(56, 0, 7), new Bone(50, 0, 5))),
            new Leg(133, 138, 27, List.of(new Bone(56, -0.16, 7), new Bone(53, 0, 5))));
    private static final List<Leg> HORSE_LEGS = List.of(
            new Leg(163, 106, 25, List.of(new Bone(50, 0, 10), new Bone(33, 0, 7), new Bone(9, -0.4, 10))),
            new Leg(
                    62,
                    94,
                    46,
                    List.of(new Bone(30, 0, 26), new Bone(32, 0.5, 11), new Bone(37, 0, 7), new Bone(9, -0.4, 10))));

    private Animals() {}

    /** 203 long, facing right. */
    static void swan(Brush at, int feathers, int shadow) {
        Brush brush = at.at(-100, -135, 1);
        brush.shade(SWAN, feathers, shadow);
        brush.fill(BEAK, 0xf08a2c);
        brush.fill(Brush.oval(181, 14, 1.8, 1.8), 0x20242c);
        brush.line(WING, 0x8494a8, 0.35, 1.6);
    }

    /** 248 tall, facing left. */
    static void giraffe(Brush at, double stride) {
        Brush brush = at.at(-100, -248, 1);
        walk(brush, GIRAFFE_LEGS, stride + Math.PI, 0.16, 0x74401a);
        brush.line(GIRAFFE_TAIL, 0x74401a, 1, 2);
        walk(brush, GIRAFFE_LEGS, stride, 0.16, 0x96571f);
        brush.fill(GIRAFFE, 0x96571f);
        brush.fill(PATCHES, 0x6d3a14, 0.7);
        brush.fill(Brush.oval(19, 18, 1.5, 1.5), 0x20140a);
    }

    /** 235 long and 202 tall, facing right. */
    static void horse(Brush at, double stride, int coat, int hair) {
        Brush brush = at.at(-115, -202, 1);
        walk(brush, HORSE_LEGS, stride + Math.PI, 0.24, hair);
        brush.fill(HORSE_TAIL, hair);
        walk(brush, HORSE_LEGS, stride, 0.24, coat);
        brush.fill(HORSE, coat);
        brush.fill(MANE, hair);
        brush.fill(Brush.oval(213, 30, 1.8, 1.8), 0x14100c);
    }

    /** The legs of one side, half a stride apart. A leg bends at the knee while it swings forward. */
    private static void walk(Brush brush, List<Leg> legs, double stride, double swing, int colour) {
        for (int i = 0; i < legs.size(); i++) {
            Leg leg = legs.get(i);
            double phase = stride + i * Math.PI;
            Brush joint = brush.at(leg.x(), leg.y(), 1, swing * Math.sin(phase));
            double width = leg.width();
            double lean = 0;
            for (Bone bone : leg.bones()) {
                boolean belowKnee = width < 12;
                double bent = bone.lean() + (belowKnee ? 1.6 * swing * Math.max(0, -Math.cos(phase)) * side(legs) : 0);
                joint = joint.at(0, 0, 1, bent - lean);
                joint.fill(Brush.oval(0, 0, width / 2, width / 2), colour);
                joint.fill(taper(width, bone), colour);
                joint = joint.at(0, bone.length(), 1);
                width = bone.width();
                lean = bent;
            }
        }
    }

    /** 1 for an animal that faces right, -1 for one that faces left; the foreleg comes first. */
    private static double side(List<Leg> legs) {
        return Math.signum(legs.get(0).x() - legs.get(1).x());
    }

    private static Shape taper(double startWidth, Bone bone) {
        Path2D path = new Path2D.Double();
        path.moveTo(-startWidth / 2, 0);
        path.lineTo(startWidth / 2, 0);
        path.lineTo(bone.width() / 2, bone.length());
        path.lineTo(-bone.width() / 2, bone.length());
        return path;
    }

    private static Shape patches() {
        Random random = new Random(3);
        Path2D patches = new Path2D.Double();
        for (int row = 0; row < 13; row++) {
            for (int column = 0; column < 14; column++) {
                double x = 24 + 10 * column + 5 * (row % 2) + random.nextDouble(2);
                double y = 38 + 9.5 * row + random.nextDouble(2);
                if (GIRAFFE.contains(x - 4, y - 4, 8, 8)) {
                    patches.append(Brush.oval(x, y, 3 + random.nextDouble(1.2), 3 + random.nextDouble(1)), false);
                }
            }
        }
        return patches;
    }
}
