package io.shapestream.service;

import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.binder.jvm.JvmMemoryMetrics;
import io.micrometer.core.instrument.binder.jvm.JvmThreadMetrics;
import io.micrometer.core.instrument.binder.system.FileDescriptorMetrics;
import io.micrometer.core.instrument.binder.system.ProcessorMetrics;
import io.micrometer.core.instrument.binder.system.UptimeMetrics;
import io.micrometer.prometheusmetrics.PrometheusConfig;
import io.micrometer.prometheusmetrics.PrometheusMeterRegistry;
import io.shapestream.kafka.KafkaSettings;
import io.shapestream.kafka.KafkaStream;
import io.shapestream.pipeline.Mode;
import io.shapestream.pipeline.Monitor;
import io.shapestream.pipeline.Pipeline;
import java.util.List;

/** Gathers the node's health and metrics from its parts. */
record NodeMonitor(
        Mode mode, KafkaSettings settings, Pipeline pipeline, KafkaStream kafka, PrometheusMeterRegistry registry)
        implements Monitor {

    /** A registry that already has the JVM's memory, threads, files and CPU. */
    static PrometheusMeterRegistry newRegistry() {
        PrometheusMeterRegistry registry = new PrometheusMeterRegistry(PrometheusConfig.DEFAULT);
        List.of(
                        new JvmMemoryMetrics(),
                        new JvmThreadMetrics(),
                        new FileDescriptorMetrics(),
                        new ProcessorMetrics(),
                        new UptimeMetrics())
                .forEach(binder -> binder.bindTo(registry));
        return registry;
    }

    @Override
    public List<Check> liveness() {
        return List.of(pipeline.liveness(), kafka.liveness());
    }

    @Override
    public List<Check> readiness() {
        return kafka.readiness();
    }

    @Override
    public Overview overview() {
        return new Overview(
                pipeline.node(),
                mode.label(),
                settings.bootstrap(),
                settings.topics().frames(),
                kafka.lag());
    }

    @Override
    public MeterRegistry meters() {
        return registry;
    }

    @Override
    public String metricsText() {
        return registry.scrape();
    }
}
