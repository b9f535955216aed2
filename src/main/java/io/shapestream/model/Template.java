package io.shapestream.model;

import io.shapestream.geometry.Angles;
import io.shapestream.geometry.Polyline;
import io.shapestream.geometry.Pose;
import java.util.List;

/**
 * The exact curves of a class that was taught from one example, in model units, and their symmetry.
 *
 * @param symmetry how many turns of the full circle show the same shape; 0 for a round one
 * @param centreU the point that those turns are about
 * @param twins mirrored poses, in model units, at which the mirror image can pass for the shape
 */
public record Template(List<Polyline> curves, int symmetry, float centreU, float centreV, List<Pose> twins) {
    /** That of a class learned from many examples. */
    public static final Template NONE = new Template(List.of(), 1, 0, 0, List.of());

    /** Radians by which a taught part may lean and still be upright. Many examples would have shown the lean. */
    public static final double LEAN = 0.12;

    public Template {
        curves = List.copyOf(curves);
        twins = List.copyOf(twins);
    }

    /** Of the poses that show the same shape as this one, that which is nearest to upright. */
    public Pose steadied(Pose pose) {
        double angle = Angles.wrap((float) pose.angle());
        double period = 2 * Math.PI / symmetry;
        double steady = symmetry == 0 ? 0 : angle - period * Math.rint(angle / period);
        Pose about = new Pose(
                pose.mapX(centreU, centreV), pose.mapY(centreU, centreV), pose.scale(), steady, pose.mirrored());
        return new Pose(-centreU, -centreV, 1, 0).then(about);
    }
}
