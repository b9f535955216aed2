package io.shapestream.pipeline;

/** The admission limit is reached. The same request may succeed in a moment. */
public final class PipelineFullException extends Exception {
    private static final long serialVersionUID = 1;

    public PipelineFullException() {
        super("the detector is at its limit of frames in progress; try again shortly", null, false, false);
    }
}
