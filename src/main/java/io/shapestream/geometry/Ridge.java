package io.shapestream.geometry;

import org.hipparchus.linear.Array2DRowRealMatrix;
import org.hipparchus.linear.ArrayRealVector;
import org.hipparchus.linear.LUDecomposition;

/** Weighted least squares in a few unknowns, each held towards zero. */
public final class Ridge {
    private final double[][] normal;
    private final double[] right;

    public Ridge(int unknowns) {
        normal = new double[unknowns][unknowns];
        right = new double[unknowns];
    }

    /** Asks that the product of {@code row} with the unknowns be {@code target}. */
    public void add(double[] row, double target, double weight) {
        for (int i = 0; i < right.length; i++) {
            right[i] += weight * row[i] * target;
            for (int j = 0; j < right.length; j++) {
                normal[i][j] += weight * row[i] * row[j];
            }
        }
    }

    /** Adds {@code damping}, which must be positive, times each unknown's square to the cost, and solves. */
    public double[] solve(double damping) {
        for (int i = 0; i < right.length; i++) {
            normal[i][i] += damping;
        }
        return new LUDecomposition(new Array2DRowRealMatrix(normal, false))
                .getSolver()
                .solve(new ArrayRealVector(right, false))
                .toArray();
    }
}
