package io.shapestream.encoding;

import io.shapestream.geometry.Ranking;
import io.shapestream.simd.Kernels;
import java.util.Arrays;

/**
 * The three-layer k-means tree: curvature splits fragments into M classes, aspect each of those into N, and the
 * distance transform each of those into K. A code is the index of a leaf. Immutable.
 */
public final class Codebook {
    /** A descriptor vector's head is its curvature; its tail is the distance transform and the aspect. */
    static final int HEAD = Descriptor.CURVATURE.to;

    static final int TAIL = Descriptor.LENGTH - HEAD;

    /** Curvature alone is noisy, so a search follows this many of its classes. */
    private static final int BRANCHES = 2;

    /** Of the first layer, and of the other two together. */
    private static final int MOST_BRANCHES = 512;

    private final int m;
    private final int n;
    private final int k;
    private final float[] heads;
    private final float[] tails;
    private final float[] axes;

    /** Half of each centre's squared length. Less a product with the centre, it ranks centres as distance does. */
    private final float[] headHalves;

    private final float[] tailHalves;

    /**
     * Takes ownership of the tables, in which each row is one number of a descriptor and each column one centre.
     *
     * @param heads the first layer's centres, over the whole vector
     * @param tails for each of those, a table of its leaves: their own centres and their parents'
     * @param axes the principal axes that make a {@link Signature}
     */
    public Codebook(int m, int n, int k, float[] heads, float[] tails, float[] axes) {
        if (Math.min(m, Math.min(n, k)) < 1
                || Math.max(m, (long) n * k) > MOST_BRANCHES
                || heads.length != (long) m * Descriptor.LENGTH
                || tails.length != (double) m * n * k * TAIL
                || axes.length != Descriptor.LENGTH * Signature.LENGTH) {
            throw new IllegalArgumentException("the codebook's centres do not fit its layers");
        }
        this.m = m;
        this.n = n;
        this.k = k;
        this.heads = heads;
        this.tails = tails;
        this.axes = axes;
        headHalves = new float[m];
        tailHalves = new float[size()];
        for (int i = 0; i < heads.length; i++) {
            headHalves[i % m] += heads[i] * heads[i] / 2;
        }
        for (int i = 0; i < tails.length; i++) {
            tailHalves[i / (TAIL * n * k) * n * k + i % (n * k)] += tails[i] * tails[i] / 2;
        }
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

    public float[] axes() {
        return axes.clone();
    }

    public int size() {
        return m * n * k;
    }

    /** Gives soft codes: the leaves, nearest first, that another sighting of a fragment may fall in. */
    public interface SoftCoder {
        int[] code(Fragments fragments, int index, int leaves);
    }

    public SoftCoder softCoder() {
        float[] centres = new float[size() * Descriptor.LENGTH];
        for (int i = 0; i < centres.length; i++) {
            int leaf = i / Descriptor.LENGTH;
            int row = i % Descriptor.LENGTH;
            int head = leaf / (n * k);
            centres[i] =
                    row < HEAD ? heads[row * m + head] : tails[(head * TAIL + row - HEAD) * n * k + leaf % (n * k)];
        }
        float[] signatures = new float[size() * Signature.LENGTH];
        Kernels.get().multiply(centres, 0, axes, 0, signatures, 0, size(), Descriptor.LENGTH, Signature.LENGTH);
        return (fragments, index, leaves) -> {
            float[] closeness = new float[size()];
            for (int leaf = 0; leaf < closeness.length; leaf++) {
                closeness[leaf] = -Signature.distance(fragments.signatures, index, signatures, leaf);
            }
            closeness[fragments.codes[index]] = 1;
            return Ranking.best(closeness, closeness.length, leaves);
        };
    }

    /** Gives each fragment its signature and its code. It has scratch of its own, for one thread. */
    Fragments.Coder coder() {
        float[] products = new float[Fragments.BATCH * m];
        float[] leaves = new float[n * k];
        return (descriptors, count, into, first) -> {
            Kernels kernels = Kernels.get();
            int length = Descriptor.LENGTH;
            kernels.multiply(
                    descriptors,
                    0,
                    axes,
                    0,
                    into.signatures,
                    first * Signature.LENGTH,
                    count,
                    length,
                    Signature.LENGTH);
            kernels.multiply(descriptors, 0, heads, 0, products, 0, count, length, m);
            for (int i = 0; i < count; i++) {
                into.codes[first + i] = search(descriptors, i, products, leaves);
            }
        };
    }

    /** The nearest leaf under the few nearest curvature classes. */
    private int search(float[] descriptors, int i, float[] products, float[] leaves) {
        int code = 0;
        float best = -Float.MAX_VALUE;
        for (int branch = 0; branch < Math.min(m, BRANCHES); branch++) {
            int head = nearest(products, i * m, headHalves, 0, m);
            int first = head * leaves.length;
            Kernels.get()
                    .multiply(
                            descriptors,
                            i * Descriptor.LENGTH + HEAD,
                            tails,
                            first * TAIL,
                            leaves,
                            0,
                            1,
                            TAIL,
                            leaves.length);
            int leaf = nearest(leaves, 0, tailHalves, first, leaves.length);
            float closeness = products[i * m + head] - headHalves[head] + leaves[leaf] - tailHalves[first + leaf];
            if (closeness > best) {
                best = closeness;
                code = first + leaf;
            }
            products[i * m + head] = -100;
        }
        return code;
    }

    /** The index rides in the low bits of the closeness, so that the search is a maximum of integers, with no branch. */
    private static int nearest(float[] products, int from, float[] halves, int halvesFrom, int count) {
        int best = 0;
        for (int c = 0; c < count; c++) {
            int closeness = (int) ((products[from + c] - halves[halvesFrom + c] + 64) * 8192);
            best = Math.max(best, closeness * MOST_BRANCHES + c);
        }
        return best % MOST_BRANCHES;
    }

    @Override
    public boolean equals(Object other) {
        return this == other
                || (other instanceof Codebook book
                        && Arrays.equals(branching(), book.branching())
                        && Arrays.equals(heads, book.heads)
                        && Arrays.equals(tails, book.tails)
                        && Arrays.equals(axes, book.axes));
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(heads);
    }
}
