package io.shapestream.pipeline;

import io.shapestream.detection.FrameFragments;
import io.shapestream.pipeline.StageEvent.ContoursFound;
import io.shapestream.pipeline.StageEvent.FragmentsEncoded;
import io.shapestream.pipeline.StageEvent.Job;

/** Cuts contours into fragments and codes them. */
final class EncodingVerticle extends StageVerticle<ContoursFound, FrameFragments> {
    private final StageBus bus;

    EncodingVerticle(StagePool pool, StageBus bus) {
        super(Stage.ENCODING, pool);
        this.bus = bus;
    }

    @Override
    FrameFragments compute(ContoursFound event) {
        return event.job().detector().encode(event.contours());
    }

    @Override
    void passOn(Job job, FrameFragments computed) {
        bus.send(new FragmentsEncoded(job, computed));
    }
}
