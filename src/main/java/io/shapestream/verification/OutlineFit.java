package io.shapestream.verification;

import io.shapestream.contour.Contours;
import io.shapestream.geometry.OrientedBox;
import io.shapestream.geometry.PoseRange;
import io.shapestream.geometry.Ridge;
import java.util.List;

/**
 * An outline fitted to a picture: laid loosely, its box moved to where the contours pull it, and laid again tightly.
 *
 * @param loose the mean merit of a point when it may slide far, at most 1
 * @param tight the same when it must stay close to the moved box's outline
 */
record OutlineFit(OrientedBox box, float loose, float tight, Snake snake) {
    /** How far points may slide, as a share of the box's size, in each laying. */
    private static final float[] SUPPLE = {0.13f, 0.08f, 0.05f};

    private static final float[] RIGID = {0.09f, 0.05f, 0.03f};
    private static final float LOOSE_TURN = 0.7f;
    private static final float TIGHT_TURN = 0.55f;

    /** Holds the box back, in points' worth, along ways that the contours do not fix. */
    private static final double DAMPING = 0.01;

    /** Fits whichever of the outlines lies best at the start. */
    static OutlineFit of(Contours contours, List<Outline> outlines, OrientedBox start, PoseRange range, boolean rigid) {
        float[] reaches = rigid ? RIGID : SUPPLE;
        Snake snake = new Snake(contours, outlines.get(0));
        float best = snake.lay(start, reach(start, reaches[0]), LOOSE_TURN);
        for (Outline outline : outlines.subList(1, outlines.size())) {
            Snake rival = new Snake(contours, outline);
            float merit = rival.lay(start, reach(start, reaches[0]), LOOSE_TURN);
            snake = merit > best ? rival : snake;
            best = Math.max(best, merit);
        }
        OrientedBox box = range.clamp(pulled(start, snake, rigid, range.rotation() > 0));
        float loose = snake.lay(box, reach(box, reaches[1]), LOOSE_TURN);
        box = range.clamp(pulled(box, snake, rigid, range.rotation() > 0));
        return new OutlineFit(box, loose, snake.lay(box, reach(box, reaches[2]), TIGHT_TURN), snake);
    }

    private static float reach(OrientedBox box, float share) {
        return Math.max(2.5f, share * (float) box.size());
    }

    /** Least squares for the shift, growth, stretch and turn that best explain the slides. */
    private static OrientedBox pulled(OrientedBox box, Snake snake, boolean rigid, boolean turns) {
        double cos = Math.cos(box.angle());
        double sin = Math.sin(box.angle());
        double size = box.size();
        Ridge ridge = new Ridge(5);
        double[] row = new double[5];
        for (int i = 0; i < snake.count; i++) {
            if (snake.quality[i] > 0) {
                double dx = (snake.x[i] - box.x()) / size;
                double dy = (snake.y[i] - box.y()) / size;
                double u = cos * dx + sin * dy;
                double v = cos * dy - sin * dx;
                row[0] = cos * snake.normalX[i] + sin * snake.normalY[i];
                row[1] = cos * snake.normalY[i] - sin * snake.normalX[i];
                row[2] = row[0] * u + row[1] * v;
                row[3] = rigid ? 0 : row[0] * u - row[1] * v;
                row[4] = turns ? row[1] * u - row[0] * v : 0;
                ridge.add(row, snake.slide[i] / size, snake.quality[i]);
            }
        }
        double[] step = ridge.solve(DAMPING * snake.count);
        return box.adjusted(
                        step[0] * size / box.width(),
                        step[1] * size / box.height(),
                        Math.exp(step[2] + step[3]),
                        Math.exp(step[2] - step[3]))
                .withAngle(box.angle() + step[4]);
    }
}
