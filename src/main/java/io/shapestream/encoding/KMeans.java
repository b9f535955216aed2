package io.shapestream.encoding;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;

/** Lloyd's k-means from a k-means++ start, over float vectors. */
public final class KMeans {
    private static final int ROUNDS = 15;

    private KMeans() {}

    /** Exactly k centres for at least one point; some coincide if there are fewer than k different points. */
    public static List<float[]> centres(List<float[]> points, int k, Random random) {
        List<float[]> centres = spreadOut(points, k, random);
        for (int round = 0; round < ROUNDS; round++) {
            List<List<float[]>> members = new ArrayList<>();
            centres.forEach(centre -> members.add(new ArrayList<>()));
            for (float[] point : points) {
                members.get(nearest(centres, point)).add(point);
            }
            for (int c = 0; c < k; c++) {
                if (!members.get(c).isEmpty()) {
                    centres.set(c, mean(members.get(c)));
                }
            }
        }
        return centres;
    }

    public static int nearest(List<float[]> centres, float[] point) {
        int nearest = 0;
        float least = Float.MAX_VALUE;
        for (int c = 0; c < centres.size(); c++) {
            float distance = squaredDistance(centres.get(c), point);
            if (distance < least) {
                least = distance;
                nearest = c;
            }
        }
        return nearest;
    }

    public static float[] mean(List<float[]> points) {
        float[] mean = new float[points.get(0).length];
        for (float[] point : points) {
            for (int i = 0; i < mean.length; i++) {
                mean[i] += point[i] / points.size();
            }
        }
        return mean;
    }

    public static float squaredDistance(float[] a, float[] b) {
        float sum = 0;
        for (int i = 0; i < a.length; i++) {
            sum += (a[i] - b[i]) * (a[i] - b[i]);
        }
        return sum;
    }

    private static List<float[]> spreadOut(List<float[]> points, int k, Random random) {
        List<float[]> centres = new ArrayList<>();
        float[] gaps = new float[points.size()];
        Arrays.fill(gaps, Float.MAX_VALUE);
        int next = random.nextInt(points.size());
        while (centres.size() < k) {
            float[] centre = points.get(next);
            centres.add(centre);
            double total = 0;
            for (int i = 0; i < gaps.length; i++) {
                gaps[i] = Math.min(gaps[i], squaredDistance(centre, points.get(i)));
                total += gaps[i];
            }
            double left = random.nextDouble() * total;
            for (next = 0; next < gaps.length - 1 && left >= gaps[next]; next++) {
                left -= gaps[next];
            }
        }
        return centres;
    }
}
