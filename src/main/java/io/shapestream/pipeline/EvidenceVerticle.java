package io.shapestream.pipeline;

import io.shapestream.detection.FrameRegions;
import io.shapestream.pipeline.StageEvent.FragmentsEncoded;
import io.shapestream.pipeline.StageEvent.Job;
import io.shapestream.pipeline.StageEvent.RegionsProposed;

/** Accumulates the fragments' evidence into regions of interest. */
final class EvidenceVerticle extends StageVerticle<FragmentsEncoded, FrameRegions> {
    private final StageBus bus;

    EvidenceVerticle(StagePool pool, StageBus bus) {
        super(Stage.EVIDENCE, pool);
        this.bus = bus;
    }

    @Override
    FrameRegions compute(FragmentsEncoded event) {
        return event.job().detector().accumulate(event.fragments());
    }

    @Override
    void passOn(Job job, FrameRegions computed) {
        bus.send(new RegionsProposed(job, computed));
    }
}
