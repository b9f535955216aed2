package io.shapestream.pipeline;

import io.shapestream.detection.Findings;
import io.shapestream.pipeline.StageEvent.Job;
import io.shapestream.pipeline.StageEvent.RegionsProposed;

/** Verifies the regions by spatial pyramid matching, which ends the frame's way. */
final class SpmVerticle extends StageVerticle<RegionsProposed, Findings> {
    SpmVerticle(StagePool pool) {
        super(Stage.VERIFICATION, pool);
    }

    @Override
    Findings compute(RegionsProposed event) {
        return event.job().detector().verify(event.regions());
    }

    @Override
    void passOn(Job job, Findings computed) {
        job.outcome().complete(computed);
    }
}
