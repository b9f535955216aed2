package io.shapestream.pipeline;

import io.shapestream.detection.Detector;
import io.shapestream.detection.Findings;
import io.shapestream.detection.FrameContours;
import io.shapestream.detection.FrameFragments;
import io.shapestream.detection.FrameRegions;
import io.shapestream.detection.FrameResult.Origin;
import io.shapestream.detection.SearchOptions;
import io.vertx.core.Promise;

/** What passes between the verticles. Events are immutable and cross the bus by reference. */
sealed interface StageEvent {
    Job job();

    /** The stage that takes this event. */
    Stage stage();

    /**
     * What stays the same on a frame's way. It carries its detector, so a change of models never reaches it halfway.
     */
    record Job(Origin origin, Detector detector, Promise<Findings> outcome) {}

    @SuppressWarnings("ArrayRecordComponent") // nobody writes to the image, and a copy would cost megabytes
    record FrameArrived(Job job, byte[] image, SearchOptions options) implements StageEvent {
        @Override
        public Stage stage() {
            return Stage.CONTOURS;
        }
    }

    record ContoursFound(Job job, FrameContours contours) implements StageEvent {
        @Override
        public Stage stage() {
            return Stage.ENCODING;
        }
    }

    record FragmentsEncoded(Job job, FrameFragments fragments) implements StageEvent {
        @Override
        public Stage stage() {
            return Stage.EVIDENCE;
        }
    }

    record RegionsProposed(Job job, FrameRegions regions) implements StageEvent {
        @Override
        public Stage stage() {
            return Stage.VERIFICATION;
        }
    }
}
