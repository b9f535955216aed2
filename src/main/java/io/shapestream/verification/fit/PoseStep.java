package io.shapestream.verification.fit;

import io.shapestream.geometry.Pose;
import io.shapestream.verification.fit.Probes.Probe;
import java.util.Arrays;

/**
 * One damped Gauss-Newton step that brings each probe's tangent onto the likeliest edge near it, under Tukey's
 * biweight. The unknowns are the shift, and the growth and turn at the model's radius, all in pixels.
 */
final class PoseStep {
    private static final int UNKNOWNS = 4;

    /** Holds still whatever the edges leave open, such as a circle's angle; a share of the total weight. */
    private static final double DAMPING = 0.001;

    /** The normal equations, each row ending in its right-hand side. Only the upper triangle is used. */
    private final double[][] equations = new double[UNKNOWNS][UNKNOWNS + 1];

    private final double[] change = new double[UNKNOWNS];
    private int matched;
    private double squares;
    private double movement;

    /**
     * The better pose.
     *
     * @param radius of the model about its origin, in model units
     * @param cutoff the distance, in pixels, beyond which an edge is ignored
     */
    Pose improve(Sightings seen, Pose pose, double radius, double cutoff) {
        double weight = match(seen, pose, radius, cutoff);
        solve(DAMPING * weight + 1e-3);
        movement = Math.abs(change[0]) + Math.abs(change[1]) + Math.abs(change[2]) + Math.abs(change[3]);
        return new Pose(
                pose.x() + change[0],
                pose.y() + change[1],
                pose.scale() + change[2] / radius,
                pose.angle() + change[3] / (radius * pose.scale()));
    }

    /** How many probes had an edge within the cutoff before the last step. */
    int matched() {
        return matched;
    }

    /** Their root mean square distance from it, in pixels. */
    double rms() {
        return matched == 0 ? 0 : Math.sqrt(squares / matched);
    }

    /** About how far the last step moved the outline, in pixels. */
    double movement() {
        return movement;
    }

    private double match(Sightings seen, Pose pose, double radius, double cutoff) {
        for (double[] row : equations) {
            Arrays.fill(row, 0);
        }
        matched = 0;
        squares = 0;
        double total = 0;
        double cos = Math.cos(pose.angle());
        double sin = Math.sin(pose.angle());
        double perCutoffSquared = 1 / (cutoff * cutoff);
        double perRadius = 1 / radius;
        for (int k = 0; k < seen.count; k++) {
            Probe probe = seen.probes[k];
            double normalX = cos * probe.normalU() - sin * probe.normalV();
            double normalY = sin * probe.normalU() + cos * probe.normalV();
            double outward = probe.u() * probe.normalU() + probe.v() * probe.normalV();
            double expected = normalX * pose.x() + normalY * pose.y() + pose.scale() * outward;
            double weight = 0;
            double residual = 0;
            for (int c = seen.first[k]; c < seen.first[k + 1]; c++) {
                double distance = normalX * seen.x[c] + normalY * seen.y[c] - expected;
                double nearness = 1 - distance * distance * perCutoffSquared;
                double candidate = nearness * Math.abs(nearness) * seen.trust[c];
                if (candidate > weight) {
                    weight = candidate;
                    residual = distance;
                }
            }
            if (weight > 0) {
                double lever = probe.u() * probe.normalV() - probe.v() * probe.normalU();
                add(weight, normalX, normalY, outward * perRadius, lever * perRadius, residual);
                total += weight;
                squares += residual * residual;
                matched++;
            }
        }
        return total;
    }

    private void add(double weight, double byX, double byY, double byGrowth, double byTurn, double residual) {
        double[] row = equations[0];
        row[0] += weight * byX * byX;
        row[1] += weight * byX * byY;
        row[2] += weight * byX * byGrowth;
        row[3] += weight * byX * byTurn;
        row[4] += weight * byX * residual;
        row = equations[1];
        row[1] += weight * byY * byY;
        row[2] += weight * byY * byGrowth;
        row[3] += weight * byY * byTurn;
        row[4] += weight * byY * residual;
        row = equations[2];
        row[2] += weight * byGrowth * byGrowth;
        row[3] += weight * byGrowth * byTurn;
        row[4] += weight * byGrowth * residual;
        row = equations[3];
        row[3] += weight * byTurn * byTurn;
        row[4] += weight * byTurn * residual;
    }

    /** Gaussian elimination; the damped matrix is positive definite, so it needs no pivoting. */
    private void solve(double damping) {
        for (int i = 0; i < UNKNOWNS; i++) {
            equations[i][i] += damping;
            for (int j = i + 1; j < UNKNOWNS; j++) {
                double factor = equations[i][j] / equations[i][i];
                for (int k = j; k <= UNKNOWNS; k++) {
                    equations[j][k] -= factor * equations[i][k];
                }
            }
        }
        for (int i = UNKNOWNS - 1; i >= 0; i--) {
            double rest = equations[i][UNKNOWNS];
            for (int j = i + 1; j < UNKNOWNS; j++) {
                rest -= equations[i][j] * change[j];
            }
            change[i] = rest / equations[i][i];
        }
    }
}
