package io.shapestream.web;

import io.vertx.core.Future;
import io.vertx.core.Vertx;
import io.vertx.core.WorkerExecutor;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;

/**
 * One thread, apart from the stream's, with a short queue. However many people ask, a kind of work that runs here takes
 * one core and one job's memory at most.
 */
final class SideWork {

    private final WorkerExecutor thread;
    private final int maxJobs;
    private final String busy;
    private int jobs;

    /** Call it inside a verticle, which then closes the thread. {@code busy} is what a refused request is told. */
    SideWork(Vertx vertx, String name, int maxJobs, String busy) {
        this.thread = vertx.createSharedWorkerExecutor("shapestream-" + name, 1, 10, TimeUnit.MINUTES);
        this.maxJobs = maxJobs;
        this.busy = busy;
    }

    <T> Future<T> run(Callable<T> job) {
        if (jobs >= maxJobs) {
            return Future.failedFuture(new Refusal(429, busy));
        }
        jobs++;
        return thread.executeBlocking(job, false).andThen(done -> jobs--);
    }
}
