package io.shapestream.evidence;

import io.shapestream.geometry.Angles;

/**
 * The weighted least-squares pose of the fragments gathered so far, and how sure it is. Each fragment tells where one
 * point of the model lies, and, less surely, the object's scale and angle. One thread's scratch.
 */
final class PoseEstimate {
    float x;
    float y;
    /** The scale times the cosine and the sine of the angle. */
    float cos;

    float sin;
    float scale;
    float logScale;
    float angle;
    /** The variance of the log scale, and of the angle. */
    float turnVariance;

    private double weight;
    private double sumU;
    private double sumV;
    private double sumX;
    private double sumY;
    private double sumCos;
    private double sumSin;
    private double sumSquares;
    private float meanU;
    private float meanV;
    private float meanVariance;

    void clear() {
        weight = 0;
        sumU = 0;
        sumV = 0;
        sumX = 0;
        sumY = 0;
        sumCos = 0;
        sumSin = 0;
        sumSquares = 0;
    }

    /** Model point (u, v) was seen at (px, py). */
    void addPoint(float u, float v, float px, float py, float precision) {
        weight += precision;
        sumU += precision * u;
        sumV += precision * v;
        sumX += precision * px;
        sumY += precision * py;
        sumCos += precision * (u * px + v * py);
        sumSin += precision * (u * py - v * px);
        sumSquares += precision * (u * u + v * v);
    }

    /** A fragment's own size and angle imply this scaled cosine and sine. */
    void addTurn(float seenCos, float seenSin, float precision) {
        sumCos += precision * seenCos;
        sumSin += precision * seenSin;
        sumSquares += precision;
    }

    /** Solves for the pose, with its angle held within {@code mostAngle} of upright. */
    void solve(float mostAngle) {
        meanU = (float) (sumU / weight);
        meanV = (float) (sumV / weight);
        meanVariance = (float) (1 / weight);
        turnVariance = (float) (1 / (sumSquares - sumU * meanU - sumV * meanV));
        cos = (float) (sumCos - meanU * sumX - meanV * sumY) * turnVariance;
        sin = (float) (sumSin - meanU * sumY + meanV * sumX) * turnVariance;
        scale = (float) Math.sqrt(cos * cos + sin * sin) + 1e-3f;
        logScale = (float) Math.log(scale);
        angle = Angles.of(cos, sin);
        if (Math.abs(angle) > mostAngle) {
            angle = Math.copySign(mostAngle, angle);
            cos = scale * Angles.cos(angle);
            sin = scale * Angles.sin(angle);
        }
        x = (float) (sumX / weight) - cos * meanU + sin * meanV;
        y = (float) (sumY / weight) - sin * meanU - cos * meanV;
    }

    /** The variance, in model units along each axis, of where the pose puts a model point. */
    float variance(float u, float v) {
        return meanVariance + ((u - meanU) * (u - meanU) + (v - meanV) * (v - meanV)) * turnVariance;
    }

    /** How far right of its predicted place a model point was seen, in model units. */
    float strayX(float u, float v, float px) {
        return (px - x - cos * u + sin * v) / scale;
    }

    float strayY(float u, float v, float py) {
        return (py - y - sin * u - cos * v) / scale;
    }
}
