package io.shapestream.cli;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.concurrent.Callable;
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
final class InOrder<T> implements AutoCloseable {
    /** Enough that one slow image seldom leaves the other threads idle. */
    private static final int OPEN_JOBS_A_THREAD = 8;

    private final Deque<Future<T>> open = new ArrayDeque<>();
    private final ExecutorService workers;
    private final int mostOpen;
    private final Consumer<T> receiver;

    InOrder(int threads, Consumer<T> receiver) {
        this.workers = Executors.newFixedThreadPool(threads);
        this.mostOpen = threads * OPEN_JOBS_A_THREAD;
        this.receiver = receiver;
    }

    /** Throws what an earlier job threw. */
    void add(Callable<T> job) throws IOException {
        open.add(workers.submit(job));
        while (open.size() >= mostOpen || (!open.isEmpty() && open.element().isDone())) {
            deliverOldest();
        }
    }

    /** Waits for every job. */
    void finish() throws IOException {
        while (!open.isEmpty()) {
            deliverOldest();
        }
    }

    private void deliverOldest() throws IOException {
        try {
            receiver.accept(open.remove().get());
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
