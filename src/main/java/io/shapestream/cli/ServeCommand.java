package io.shapestream.cli;

import io.shapestream.geometry.Box;
import io.shapestream.pipeline.StageListener;
import io.shapestream.service.Service;
import io.shapestream.service.Settings;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.CountDownLatch;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "serve",
        description = {
            "Find shapes in the frames on a Kafka topic, and serve the live page and the HTTP API.",
            "Without --kafka it runs a broker of its own on 127.0.0.1. Nodes with the same --kafka share the work.",
            "Flags override SHAPESTREAM_* variables, which override the --config file."
        },
        footerHeading = "%nExamples:%n",
        footer = {
            "  shapestream serve",
            "  shapestream serve --model hook.shape --rotation 180 --mode live",
            "  shapestream serve --config config/shapestream.yaml --kafka kafka-1:9092,kafka-2:9092"
        })
final class ServeCommand implements Callable<Integer> {
    private static final Duration WITHOUT_END = Duration.ofDays(36_500);

    @Mixin
    ConnectionMixin connection = new ConnectionMixin();

    @Option(
            names = "--mode",
            paramLabel = "MODE",
            description = "When behind: lossless looks at every frame (default); live, at each camera's newest.")
    @Nullable
    String mode;

    @Option(names = "--port", paramLabel = "N", description = "The HTTP port (default: 8080).")
    @Nullable
    Integer port;

    @Option(
            names = "--host",
            paramLabel = "ADDRESS",
            description = "Where HTTP listens (default: 127.0.0.1). Any other needs SHAPESTREAM_HTTP_TOKEN.")
    @Nullable
    String host;

    @Option(names = "--kafka-port", paramLabel = "N", description = "The port of its own broker (default: 9092).")
    @Nullable
    Integer kafkaPort;

    @Option(
            names = "--data-dir",
            paramLabel = "DIR",
            description = "Where its own broker keeps its data (default: ~/.shapestream/kafka).")
    @Nullable
    Path dataDir;

    @Mixin
    SearchMixin search = new SearchMixin();

    @Override
    public Integer call() throws IOException, InterruptedException {
        Settings settings = connection.settings(flags());
        if (settings.broker() == null && (kafkaPort != null || dataDir != null)) {
            throw new UsageException("--kafka-port and --data-dir are for the broker that serve runs itself, but it is"
                    + " told to use the one at " + settings.kafka().bootstrap());
        }
        Logger log = LoggerFactory.getLogger(ServeCommand.class);
        try (Service service = Service.launch(settings, StageListener.NONE)) {
            Runtime.getRuntime().addShutdownHook(new Thread(() -> stop(service, log), "shapestream-stop"));
            if (service.awaitReady(WITHOUT_END)) {
                log.info(
                        "Ready: send frames to topic {} at {}, and watch {}",
                        settings.kafka().topics().frames(),
                        service.kafkaAddress(),
                        settings.http().address(service.httpPort()));
            }
            new CountDownLatch(1).await(); // only a signal ends a server
        }
        return 0;
    }

    private static void stop(Service service, Logger log) {
        log.info("Stopping: finishing and committing the frames in progress");
        service.close();
        log.info("Stopped");
    }

    private Map<String, @Nullable Object> flags() {
        Map<String, @Nullable Object> flags = new HashMap<>();
        flags.put("mode", mode);
        flags.put("http.port", port);
        flags.put("http.host", host);
        flags.put("broker.port", kafkaPort);
        flags.put("broker.dataDir", dataDir);
        flags.put("models", search.models);
        flags.put("pipeline.threads", search.threads.threads);
        flags.put("search.minScore", search.minScore);
        flags.put("search.rotation", search.rotation);
        flags.put("search.mirror", search.mirror);
        flags.put("search.minSize", search.minSize);
        flags.put("search.maxSize", search.maxSize);
        flags.put("search.maxCount", search.maxCount);
        Box region = search.region;
        flags.put(
                "search.region",
                region == null ? null : List.of(region.x(), region.y(), region.width(), region.height()));
        return flags;
    }
}
