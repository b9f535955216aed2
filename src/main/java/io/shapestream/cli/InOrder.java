package io.shapestream.cli;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;

/**
 * Runs jobs on several threads and hands their results, in the order given, to the one thread that gives them. Giving a
 * job waits while too many are open, so memory does not grow with their number.
 */
final class InOrder implements AutoCloseable {
    /** Enough that one slow image seldom leaves the other threads idle. */
    private static final int OPEN_A_THREAD = 16;

    private final Deque<Future<Runnable>> open = new ArrayDeque<>();
    private final ExecutorService workers;
    private final int mostOpen;

    InOrder(int threads) {
        this.workers = Executors.newFixedThreadPool(threads);
        this.mostOpen = threads * OPEN_A_THREAD;
    }

    /** Throws what an earlier job threw. */
    <T> void add(Callable<T> job, Consumer<T> receiver) throws IOException {
        enqueue(workers.submit(() -> {
            T result = job.call();
            return () -> receiver.accept(result);
        }));
    }

    /** Runs this on the giving thread, once the results of the jobs so far are delivered. */
    void then(Runnable action) throws IOException {
        enqueue(CompletableFuture.completedFuture(action));
    }

    /** Waits for every job. */
    void finish() throws IOException {
        while (!open.isEmpty()) {
            deliverOldest();
        }
    }

    private void enqueue(Future<Runnable> delivery) throws IOException {
        open.add(delivery);
        while (open.size() >= mostOpen || (!open.isEmpty() && open.element().isDone())) {
            deliverOldest();
        }
    }

    private void deliverOldest() throws IOException {
        try {
            open.remove().get().run();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException("interrupted");
        } catch (ExecutionException e) {
            if (e.getCause() instanceof IOException cause) {
                throw cause;
            }
            throw new CompletionException(e.getCause());
        }
    }

    /** Drops the jobs that have not started. Those that have are not interrupted, so they leave no half-written file. */
    @Override
    public void close() {
        open.forEach(job -> job.cancel(false));
        workers.shutdown();
        try {
            workers.awaitTermination(1, TimeUnit.MINUTES);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
