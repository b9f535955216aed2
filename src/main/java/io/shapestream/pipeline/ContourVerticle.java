package io.shapestream.pipeline;

import io.shapestream.detection.FrameContours;
import io.shapestream.image.ImageDecoder;
import io.shapestream.image.ImageException;
import io.shapestream.pipeline.StageEvent.ContoursFound;
import io.shapestream.pipeline.StageEvent.FrameArrived;
import io.shapestream.pipeline.StageEvent.Job;

/** Decodes the image and finds its contours. */
final class ContourVerticle extends StageVerticle<FrameArrived, FrameContours> {
    private final StageBus bus;

    ContourVerticle(StagePool pool, StageBus bus) {
        super(Stage.CONTOURS, pool);
        this.bus = bus;
    }

    @Override
    FrameContours compute(FrameArrived event) throws ImageException {
        return event.job().detector().contours(ImageDecoder.decode(event.image()), event.options());
    }

    @Override
    void passOn(Job job, FrameContours computed) {
        bus.send(new ContoursFound(job, computed));
    }
}
