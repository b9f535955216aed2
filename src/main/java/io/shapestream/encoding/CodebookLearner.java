package io.shapestream.encoding;

import io.shapestream.contour.Contours;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.hipparchus.linear.Array2DRowRealMatrix;
import org.hipparchus.linear.EigenDecompositionSymmetric;

/** Clusters fragments layer by layer into a {@link Codebook}, and finds their principal axes. */
public final class CodebookLearner {
    private static final int MOST_FRAGMENTS = 30_000;

    private record Cluster(List<float[]> members, List<Float> centre) {}

    private CodebookLearner() {}

    /** A layer with one branch is left out, and its descriptor with it: it then counts in no distance. */
    public static Codebook learn(List<Contours> pictures, int m, int n, int k, Random random) {
        List<float[]> vectors = sample(pictures, random);
        Map.of(Descriptor.CURVATURE, m, Descriptor.ASPECT, n, Descriptor.DISTANCE, k)
                .forEach((descriptor, branches) -> {
                    if (branches == 1) {
                        vectors.forEach(vector -> Arrays.fill(vector, descriptor.from, descriptor.to, 0));
                    }
                });
        float[] heads = new float[Descriptor.LENGTH * m];
        float[] tails = new float[m * Codebook.TAIL * n * k];
        List<Cluster> firsts = split(vectors, Descriptor.CURVATURE, m, random);
        for (int head = 0; head < m; head++) {
            putColumn(firsts.get(head), heads, head, m);
            int column = head * Codebook.TAIL * n * k;
            for (Cluster second : split(firsts.get(head).members, Descriptor.ASPECT, n, random)) {
                for (Cluster third : split(second.members, Descriptor.DISTANCE, k, random)) {
                    putColumn(third, tails, column, n * k);
                    putColumn(second, tails, column + third.centre.size() * n * k, n * k);
                    column++;
                }
            }
        }
        return new Codebook(m, n, k, heads, tails, principalAxes(vectors));
    }

    private static List<float[]> sample(List<Contours> pictures, Random random) {
        List<float[]> vectors = new ArrayList<>();
        for (Contours picture : pictures) {
            Fragments unused = new Fragments(picture, false, (descriptors, count, into, first) -> {
                for (int i = 0; i < count; i++) {
                    vectors.add(Arrays.copyOfRange(descriptors, i * Descriptor.LENGTH, (i + 1) * Descriptor.LENGTH));
                }
            });
        }
        Collections.shuffle(vectors, random);
        if (vectors.isEmpty()) {
            throw new IllegalArgumentException("the pictures have no contour fragments");
        }
        return vectors.subList(0, Math.min(MOST_FRAGMENTS, vectors.size()));
    }

    private static List<Cluster> split(List<float[]> vectors, Descriptor by, int branches, Random random) {
        List<float[]> points =
                vectors.stream().map(v -> Arrays.copyOfRange(v, by.from, by.to)).toList();
        List<float[]> centres = KMeans.centres(points, branches, random);
        List<Cluster> clusters = new ArrayList<>();
        for (float[] centre : centres) {
            Cluster cluster = new Cluster(new ArrayList<>(), new ArrayList<>());
            for (float value : centre) {
                cluster.centre.add(value);
            }
            clusters.add(cluster);
        }
        for (int i = 0; i < points.size(); i++) {
            clusters.get(KMeans.nearest(centres, points.get(i))).members.add(vectors.get(i));
        }
        // A cluster is empty only when its centre repeats another's; the next layer still needs something to split.
        clusters.stream().filter(c -> c.members.isEmpty()).forEach(c -> c.members.add(vectors.get(0)));
        return clusters;
    }

    private static void putColumn(Cluster cluster, float[] table, int start, int columns) {
        for (int row = 0; row < cluster.centre.size(); row++) {
            table[start + row * columns] = cluster.centre.get(row);
        }
    }

    private static float[] principalAxes(List<float[]> vectors) {
        float[] mean = KMeans.mean(vectors);
        double[][] scatter = new double[mean.length][mean.length];
        for (float[] vector : vectors) {
            for (int i = 0; i < mean.length; i++) {
                for (int j = 0; j < mean.length; j++) {
                    scatter[i][j] += (vector[i] - mean[i]) * (vector[j] - mean[j]);
                }
            }
        }
        EigenDecompositionSymmetric eigen = new EigenDecompositionSymmetric(new Array2DRowRealMatrix(scatter, false));
        float[] axes = new float[mean.length * Signature.LENGTH];
        for (int i = 0; i < axes.length; i++) {
            axes[i] = (float) eigen.getV().getEntry(i / Signature.LENGTH, i % Signature.LENGTH);
        }
        return axes;
    }
}
