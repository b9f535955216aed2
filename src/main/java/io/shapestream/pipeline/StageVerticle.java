package io.shapestream.pipeline;

import io.shapestream.pipeline.StageEvent.Job;
import io.vertx.core.Future;
import io.vertx.core.VerticleBase;
import java.io.IOException;

/**
 * One instance of a stage: it takes events from the bus, has the pool compute, and passes on what came of it.
 *
 * @param <E> the event that it takes
 * @param <R> what it computes
 */
abstract class StageVerticle<E extends StageEvent, R> extends VerticleBase {
    private final Stage stage;
    private final StagePool pool;

    StageVerticle(Stage stage, StagePool pool) {
        this.stage = stage;
        this.pool = pool;
    }

    /** Runs on a computing thread. */
    abstract R compute(E event) throws IOException;

    abstract void passOn(Job job, R computed);

    @Override
    public Future<?> start() {
        return vertx.eventBus()
                .<E>localConsumer(stage.address(), message -> take(message.body()))
                .completion();
    }

    private void take(E event) {
        Job job = event.job();
        pool.<R>submit(stage, job.origin(), () -> compute(event), (computed, failure) -> {
            if (failure == null) {
                passOn(job, computed);
            } else {
                job.outcome().fail(failure);
            }
        });
    }
}
