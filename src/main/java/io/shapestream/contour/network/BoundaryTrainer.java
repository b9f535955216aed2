package io.shapestream.contour.network;

import io.shapestream.simd.Kernels;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.DoubleConsumer;

/**
 * Trains a {@link BoundaryNetwork} from nothing, on marked pictures mixed with scenes that it draws itself. On one kind
 * of processor, the same data, steps and seed give the same weights for any number of threads.
 *
 * @param steps how many times the weights are updated; more is slower and a little better
 * @param threads the most threads to use; more than {@link #BATCH} gain nothing
 */
public record BoundaryTrainer(int steps, long seed, int threads) {
    /** As for the built-in weights. */
    public static final int DEFAULT_STEPS = 100_000;

    /** Samples in one step. */
    public static final int BATCH = 4;

    public BoundaryTrainer {
        if (steps < 1 || threads < 1) {
            throw new IllegalArgumentException("steps and threads must be 1 or more, not " + steps + " and " + threads);
        }
    }

    /** {@code progress} hears, on the calling thread, the share of the work that is done. */
    public BoundaryNetwork train(BoundaryData data, DoubleConsumer progress) throws InterruptedException {
        Random random = new Random(seed);
        Optimiser optimiser = new Optimiser(random);
        SampleSupply supply = new SampleSupply(data.samples(), random);
        ThreadLocal<BackwardPass> passes = ThreadLocal.withInitial(BackwardPass::new);
        ExecutorService workers = Executors.newFixedThreadPool(Math.min(threads, BATCH));
        try {
            for (int step = 0; step < steps; step++) {
                Filters filters = Filters.forward(optimiser.weights());
                Filters reversed = Filters.backward(optimiser.weights());
                List<Callable<float[][]>> jobs = new ArrayList<>();
                for (int i = 0; i < BATCH; i++) {
                    Sample sample = supply.next();
                    Random variation = new Random(random.nextLong());
                    jobs.add(() -> passes.get().gradient(filters, reversed, sample.varied(variation)));
                }
                optimiser.step(sum(workers.invokeAll(jobs)), (double) step / steps);
                progress.accept((step + 1.0) / steps);
            }
        } catch (ExecutionException e) {
            throw new IllegalStateException("training failed", e.getCause());
        } finally {
            workers.shutdownNow();
        }
        return new BoundaryNetwork(optimiser.weights());
    }

    private static float[][] sum(List<Future<float[][]>> gradients) throws InterruptedException, ExecutionException {
        float[][] sum = gradients.get(0).get();
        for (Future<float[][]> gradient : gradients.subList(1, gradients.size())) {
            for (int layer = 0; layer < sum.length; layer++) {
                Kernels.get().addScaled(sum[layer], 0, gradient.get()[layer], 0, 1, sum[layer].length);
            }
        }
        return sum;
    }
}
