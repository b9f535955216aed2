package io.shapestream.encoding;

import io.shapestream.geometry.Ranking;
import io.shapestream.geometry.Tune;
import io.shapestream.simd.ShapeKernels;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Random;
import java.util.Set;

/**
 * The three-layer k-means tree: curvature splits fragments into M classes, aspect each of those into N, and the
 * distance transform each of those into K. A code is the index of a leaf. A layer with one branch is left out, and its
 * descriptor with it. Immutable.
 */
public final class Codebook {
    private static final int HEAD = Descriptor.CURVATURE.to;
    private static final int TAIL = Descriptor.LENGTH - HEAD;

    /** Curvature alone is noisy, so a search follows this many of its classes. */
    private static final int BRANCHES = Tune.i("branches", 2);

    private final int m;
    private final int n;
    private final int k;
    private final float[] heads;
    private final float[] tails;

    /**
     * Takes ownership of the centres.
     *
     * @param heads the first layer's centres
     * @param tails for each leaf, its own centre and its parent's, laid out as in a descriptor
     */
    public Codebook(int m, int n, int k, float[] heads, float[] tails) {
        if (m < 1 || n < 1 || k < 1 || heads.length != (long) m * HEAD || tails.length != (double) m * n * k * TAIL) {
            throw new IllegalArgumentException("the codebook's centres do not fit its layers");
        }
        this.m = m;
        this.n = n;
        this.k = k;
        this.heads = heads;
        this.tails = tails;
    }

    /** Clusters whole descriptor vectors, layer by layer. */
    public static Codebook learn(List<float[]> descriptors, int m, int n, int k, Random random) {
        float[] heads = new float[m * HEAD];
        float[] tails = new float[m * n * k * TAIL];
        int leaf = 0;
        for (Cluster first : split(descriptors, Descriptor.CURVATURE, m, random)) {
            System.arraycopy(first.centre, 0, heads, leaf / (n * k) * HEAD, HEAD);
            for (Cluster second : split(first.members, Descriptor.ASPECT, n, random)) {
                for (Cluster third : split(second.members, Descriptor.DISTANCE, k, random)) {
                    System.arraycopy(third.centre, 0, tails, leaf * TAIL, third.centre.length);
                    System.arraycopy(second.centre, 0, tails, leaf * TAIL + third.centre.length, second.centre.length);
                    leaf++;
                }
            }
        }
        return new Codebook(m, n, k, heads, tails);
    }

    /** Branches at each layer: M, N and K. */
    public int[] branching() {
        return new int[] {m, n, k};
    }

    public float[] heads() {
        return heads.clone();
    }

    public float[] tails() {
        return tails.clone();
    }

    public int size() {
        return m * n * k;
    }

    /** The descriptors whose layers are in use. */
    public Set<Descriptor> descriptors() {
        Set<Descriptor> used = EnumSet.allOf(Descriptor.class);
        used.removeIf(descriptor -> branching()[descriptor.ordinal()] == 1);
        return used;
    }

    /** The nearest leaf under the few nearest curvature classes, for each fragment. */
    public int[] codes(Fragments fragments) {
        int[] codes = new int[fragments.count];
        float[] distances = new float[m];
        for (int i = 0; i < codes.length; i++) {
            codes[i] = code(fragments.descriptors, i * Descriptor.LENGTH, distances);
        }
        return codes;
    }

    /** The soft code of vector i: the leaves, nearest first, that another sighting of the fragment may fall in. */
    public int[] softCode(float[] descriptors, int i, int leaves) {
        float[] closeness = new float[size()];
        for (int head = 0; head < m; head++) {
            float distance = toHead(descriptors, i * Descriptor.LENGTH, head);
            for (int leaf = head * n * k; leaf < (head + 1) * n * k; leaf++) {
                closeness[leaf] = -distance - toTail(descriptors, i * Descriptor.LENGTH, leaf);
            }
        }
        return Ranking.best(closeness, closeness.length, leaves);
    }

    private int code(float[] descriptors, int offset, float[] distances) {
        for (int head = 0; head < m; head++) {
            distances[head] = toHead(descriptors, offset, head);
        }
        int code = 0;
        float least = Float.MAX_VALUE;
        for (int branch = 0; branch < BRANCHES; branch++) {
            int head = 0;
            for (int other = 1; other < m; other++) {
                head = distances[other] < distances[head] ? other : head;
            }
            for (int leaf = head * n * k; leaf < (head + 1) * n * k && distances[head] < least; leaf++) {
                float distance = distances[head] + toTail(descriptors, offset, leaf);
                if (distance < least) {
                    least = distance;
                    code = leaf;
                }
            }
            distances[head] = Float.MAX_VALUE;
        }
        return code;
    }

    private float toHead(float[] descriptors, int offset, int head) {
        return ShapeKernels.FASTEST.squaredDistance(descriptors, offset, heads, head * HEAD, HEAD);
    }

    private float toTail(float[] descriptors, int offset, int leaf) {
        return ShapeKernels.FASTEST.squaredDistance(descriptors, offset + HEAD, tails, leaf * TAIL, TAIL);
    }

    private static List<Cluster> split(List<float[]> vectors, Descriptor by, int branches, Random random) {
        List<float[]> points =
                vectors.stream().map(v -> Arrays.copyOfRange(v, by.from, by.to)).toList();
        List<float[]> centres = KMeans.centres(points, branches, random);
        List<Cluster> clusters = centres.stream().map(Cluster::new).toList();
        for (int i = 0; i < points.size(); i++) {
            clusters.get(KMeans.nearest(centres, points.get(i))).members.add(vectors.get(i));
        }
        // An empty cluster's centre repeats another's, so no search ends under it; it only needs some content.
        clusters.stream().filter(c -> c.members.isEmpty()).forEach(c -> c.members.add(vectors.get(0)));
        return clusters;
    }

    @Override
    public boolean equals(Object other) {
        return this == other
                || (other instanceof Codebook book
                        && Arrays.equals(branching(), book.branching())
                        && Arrays.equals(heads, book.heads)
                        && Arrays.equals(tails, book.tails));
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(heads);
    }

    private static final class Cluster {
        final float[] centre;
        final List<float[]> members = new ArrayList<>();

        Cluster(float[] centre) {
            this.centre = centre;
        }
    }
}
