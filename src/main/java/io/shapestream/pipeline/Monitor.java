package io.shapestream.pipeline;

import io.micrometer.core.instrument.MeterRegistry;
import java.util.List;

/** How this node is doing. */
public interface Monitor {
    /** The media type of {@link #metricsText()}. */
    String METRICS_TYPE = "text/plain; version=0.0.4; charset=utf-8";

    /** One condition, with a sentence that says how it stands. */
    record Check(String name, boolean up, String detail) {}

    /**
     * The stream at a glance.
     *
     * @param mode "lossless" or "live"
     * @param kafka the brokers' address, for showing how to send a frame
     * @param lag frames in this node's partitions that have no result yet
     */
    record Overview(String node, String mode, String kafka, String framesTopic, long lag) {}

    /** All are up unless only a restart can help. An absent broker does not count. */
    List<Check> liveness();

    /** All are up once the models are loaded, the group is joined and the feed is reading. */
    List<Check> readiness();

    Overview overview();

    /** Where other parts of the service register their own meters. */
    MeterRegistry meters();

    /** Every meter in Prometheus's text format. It takes a millisecond or two. */
    String metricsText();
}
