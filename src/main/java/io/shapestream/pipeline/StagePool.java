package io.shapestream.pipeline;

import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.Timer;
import io.shapestream.detection.FrameResult.Origin;
import io.vertx.core.Completable;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.jspecify.annotations.Nullable;

/**
 * The threads that compute for all four stages. They are few and long-lived because the stages keep scratch buffers on
 * each. An idle thread takes the work nearest its end, so a frame that has started is not held up by newer ones.
 *
 * <p>Java cannot stop a thread, so one that overruns the deadline is interrupted, left behind and replaced. The
 * deadline is counted in checks and not on the clock, so that a process that was frozen for a while fails no frame.
 */
final class StagePool implements AutoCloseable {
    private static final long LONGEST_CHECK_SPACING_MILLIS = 250;

    private final Duration deadline;
    private final StageListener listener;
    private final List<Lane> lanes;
    private final List<Worker> workers = new ArrayList<>();
    private int started;
    private int stuck;
    private boolean closed;

    StagePool(PipelineSettings settings, StageListener listener, MeterRegistry meters) {
        this.deadline = settings.stageDeadline();
        this.listener = listener;
        this.lanes = Arrays.stream(Stage.values())
                .map(stage -> new Lane(stage, settings.instancesOf(stage), meters))
                .toList();
        for (int i = 0; i < settings.threads(); i++) {
            addWorker();
        }
    }

    /** Completes {@code outcome} exactly once, on the computing thread unless the deadline passes. */
    @SuppressWarnings("EnumOrdinal") // the lanes are made from Stage.values()
    synchronized <T> void submit(Stage stage, Origin frame, Callable<T> work, Completable<T> outcome) {
        Lane lane = lanes.get(stage.ordinal());
        lane.waiting.add(new Task<>(lane, frame, work, outcome, System.nanoTime()));
        notify();
    }

    /** How long to wait after one call of {@link #expireOverruns} before the next. */
    long checkSpacingMillis() {
        return Math.min(LONGEST_CHECK_SPACING_MILLIS, deadline.toMillis() / 4 + 1);
    }

    /** Fails the work that has run past the deadline. */
    void expireOverruns() {
        for (Task<?> task : abandonOverruns()) {
            task.outcome.fail(new TimeoutException("the " + task.lane.stage.label() + " stage overran its deadline of "
                    + deadline.toMillis() + " ms (pipeline.stageDeadlineMillis)"));
        }
    }

    /** The threads that overran and are still running. */
    synchronized int stuckThreads() {
        return stuck;
    }

    @Override
    public synchronized void close() {
        closed = true;
        workers.forEach(worker -> worker.thread.interrupt());
    }

    private synchronized List<Task<?>> abandonOverruns() {
        List<Task<?>> overrun = new ArrayList<>();
        for (Worker worker : List.copyOf(workers)) {
            Task<?> task = worker.task;
            if (task != null && worker.checks++ * checkSpacingMillis() >= deadline.toMillis()) {
                overrun.add(task);
                vacate(worker, task);
                workers.remove(worker);
                stuck++;
                worker.thread.interrupt();
                addWorker();
            }
        }
        return overrun;
    }

    private synchronized void addWorker() {
        Worker worker = new Worker("shapestream-compute-" + started++);
        workers.add(worker);
        worker.thread.start();
    }

    /** Waits for work; null once the pool is closed. */
    private synchronized @Nullable Task<?> take(Worker worker) throws InterruptedException {
        while (!closed) {
            for (int i = lanes.size() - 1; i >= 0; i--) {
                Lane lane = lanes.get(i);
                if (lane.running < lane.instances && !lane.waiting.isEmpty()) {
                    Task<?> task = lane.waiting.remove();
                    lane.running++;
                    worker.task = task;
                    worker.since = System.nanoTime();
                    worker.checks = 0;
                    lane.queueTime.record(worker.since - task.submitted, TimeUnit.NANOSECONDS);
                    return task;
                }
            }
            wait();
        }
        return null;
    }

    /** False if the deadline has already taken the task from this worker. */
    private synchronized boolean finish(Worker worker, Task<?> task) {
        if (worker.task == null) {
            stuck--;
            return false;
        }
        vacate(worker, task);
        return true;
    }

    private synchronized void vacate(Worker worker, Task<?> task) {
        worker.task = null;
        task.lane.running--;
        task.lane.computeTime.record(System.nanoTime() - worker.since, TimeUnit.NANOSECONDS);
        if (!task.lane.waiting.isEmpty()) {
            notify();
        }
    }

    private record Task<T>(Lane lane, Origin frame, Callable<T> work, Completable<T> outcome, long submitted) {}

    /** One stage's waiting work. It goes to whichever instance is idle: turn by turn took twice as long. */
    private static final class Lane {
        final Stage stage;
        final int instances;
        final Timer queueTime;
        final Timer computeTime;
        final Queue<Task<?>> waiting = new ArrayDeque<>();
        int running;

        Lane(Stage stage, int instances, MeterRegistry meters) {
            this.stage = stage;
            this.instances = instances;
            this.queueTime = Timers.histogram("shapestream.stage.queue", "Time that a frame waited for a stage")
                    .tag("stage", stage.label())
                    .register(meters);
            this.computeTime = Timers.histogram("shapestream.stage.compute", "Time that a stage spent on a frame")
                    .tag("stage", stage.label())
                    .register(meters);
        }
    }

    private final class Worker {
        final Thread thread;

        @Nullable
        Task<?> task;

        long since;
        long checks;

        Worker(String name) {
            thread = new Thread(this::work, name);
            thread.setDaemon(true);
        }

        private void work() {
            try {
                while (runNext()) {
                    // Each task lives in runNext's frame, so an idle thread holds on to no picture.
                }
            } catch (InterruptedException closing) {
                Thread.currentThread().interrupt();
            }
        }

        private boolean runNext() throws InterruptedException {
            Task<?> next = take(this);
            return next != null && run(next);
        }

        private <T> boolean run(Task<T> next) {
            T value = null;
            Throwable failure = null;
            try {
                listener.starting(next.lane.stage, next.frame);
                value = next.work.call();
            } catch (Throwable thrown) { // Errors too: running out of memory or stack fails this frame alone.
                failure = thrown;
            }
            boolean inTime = finish(this, next);
            if (inTime) {
                next.outcome.complete(value, failure);
            }
            return inTime;
        }
    }
}
