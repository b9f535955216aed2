package io.shapestream.service;

import static java.util.Objects.requireNonNullElse;

import io.shapestream.detection.SearchOptions;
import io.shapestream.geometry.Box;
import io.shapestream.kafka.BrokerSettings;
import io.shapestream.kafka.KafkaSettings;
import io.shapestream.kafka.KafkaSettings.Topics;
import io.shapestream.model.BuiltInModels;
import io.shapestream.pipeline.CameraOptions;
import io.shapestream.pipeline.Mode;
import io.shapestream.pipeline.PipelineSettings;
import io.shapestream.pipeline.Stage;
import io.shapestream.web.WebSettings;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Everything that a node can be told. config/shapestream.yaml describes each key.
 *
 * @param models built-in names and files; none means every built-in class
 * @param broker the in-process broker, or null when {@code kafka} names another
 */
public record Settings(
        Mode mode,
        List<String> models,
        CameraOptions search,
        KafkaSettings kafka,
        @Nullable BrokerSettings broker,
        PipelineSettings pipeline,
        WebSettings http) {

    private static final int MOST_THREADS = 1024;
    private static final int LAST_PORT = 65_535;

    public Settings {
        models = List.copyOf(models);
    }

    /**
     * The defaults, under the file, under the environment, under the flags.
     *
     * @param flags by dotted key, such as "http.port"; a value is a list, or anything whose text is the setting
     * @throws SettingsException for an unknown key or a wrong value
     */
    public static Settings load(@Nullable Path file, Map<String, String> environment, Map<String, ?> flags)
            throws IOException {
        SettingValues values = SettingValues.of(file, environment, flags);
        BrokerSettings broker = broker(values);
        return new Settings(
                mode(values),
                models(values),
                cameras(values),
                kafka(values, broker.port()),
                values.has("kafka.bootstrap") ? null : broker,
                pipeline(values),
                http(values));
    }

    private static Mode mode(SettingValues values) throws SettingsException {
        for (Mode mode : Mode.values()) {
            if (mode.label().equalsIgnoreCase(values.text("mode", Mode.LOSSLESS.label()))) {
                return mode;
            }
        }
        throw values.wrong("mode", "lossless or live");
    }

    private static List<String> models(SettingValues values) throws SettingsException {
        List<String> models = new ArrayList<>();
        for (String model : values.list("models")) {
            models.add(
                    BuiltInModels.NAMES.contains(model)
                            ? model
                            : values.path("models", model).toString());
        }
        return models;
    }

    private static CameraOptions cameras(SettingValues values) throws SettingsException {
        SearchOptions defaults = search(values, "search", SearchOptions.DEFAULTS);
        Map<String, SearchOptions> cameras = new HashMap<>();
        for (String key : values.section(SettingKeys.CAMERAS).keySet()) {
            String camera = key.substring(0, key.lastIndexOf('.'));
            cameras.put(camera, search(values, SettingKeys.CAMERAS + camera, defaults));
        }
        return new CameraOptions(defaults, cameras);
    }

    private static SearchOptions search(SettingValues values, String section, SearchOptions base)
            throws SettingsException {
        double minScore = values.number(section + ".minScore", base.minScore());
        double rotation = values.number(section + ".rotation", base.rotation());
        boolean mirror = values.flag(section + ".mirror", base.mirror());
        double minSize = values.number(section + ".minSize", base.minSize());
        double maxSize = values.number(section + ".maxSize", base.maxSize());
        int maxCount = values.whole(section + ".maxCount", base.maxCount(), 1, Integer.MAX_VALUE);
        Box region = values.has(section + ".region") ? region(values, section) : base.region();
        return values.checked(
                section, () -> new SearchOptions(minScore, rotation, mirror, minSize, maxSize, region, maxCount));
    }

    private static Box region(SettingValues values, String section) throws SettingsException {
        List<Double> box = values.numbers(section + ".region", 4, "[left, top, width, height] in pixels");
        return values.checked(section, () -> new Box(box.get(0), box.get(1), box.get(2), box.get(3)));
    }

    private static KafkaSettings kafka(SettingValues values, int brokerPort) throws SettingsException {
        KafkaSettings base = KafkaSettings.at("127.0.0.1:" + brokerPort);
        int partitions = values.whole("kafka.partitions", base.partitions(), 1, 10_000);
        return values.checked(
                "kafka",
                () -> new KafkaSettings(
                        values.text("kafka.bootstrap", base.bootstrap()),
                        values.text("kafka.group", base.group()),
                        new Topics(
                                values.text("kafka.topics.frames", base.topics().frames()),
                                values.text(
                                        "kafka.topics.detections", base.topics().detections()),
                                values.text("kafka.topics.models", base.topics().models())),
                        partitions,
                        values.section("kafka.client."),
                        values.section("kafka.consumer."),
                        values.section("kafka.producer.")));
    }

    private static BrokerSettings broker(SettingValues values) throws SettingsException {
        BrokerSettings base = BrokerSettings.DEFAULTS;
        return new BrokerSettings(
                values.whole("broker.port", base.port(), 0, LAST_PORT),
                requireNonNullElse(values.path("broker.dataDir"), base.dataDir()),
                values.whole("broker.retentionMegabytes", base.retentionMegabytes(), 1, Integer.MAX_VALUE),
                values.section(SettingKeys.BROKER_PROPERTIES));
    }

    private static PipelineSettings pipeline(SettingValues values) throws SettingsException {
        int threads = values.whole("pipeline.threads", Runtime.getRuntime().availableProcessors(), 1, MOST_THREADS);
        PipelineSettings base = PipelineSettings.forThreads(threads);
        Map<Stage, Integer> instances = new EnumMap<>(Stage.class);
        for (Stage stage : Stage.values()) {
            instances.put(stage, values.whole("pipeline.instances." + stage.label(), threads, 1, MOST_THREADS));
        }
        int deadline = (int) base.stageDeadline().toMillis();
        int warmUp = (int) base.warmUp().toMillis();
        return new PipelineSettings(
                threads,
                instances,
                values.whole("pipeline.maxFrames", base.maxFrames(), 1, 100_000),
                (long) values.whole("pipeline.maxMegabytes", (int) (base.maxBytes() >> 20), 1, Integer.MAX_VALUE) << 20,
                Duration.ofMillis(values.whole("pipeline.stageDeadlineMillis", deadline, 1, Integer.MAX_VALUE)),
                Duration.ofMillis(values.whole("pipeline.warmUpMillis", warmUp, 0, Integer.MAX_VALUE)));
    }

    private static WebSettings http(SettingValues values) throws SettingsException {
        WebSettings base = WebSettings.DEFAULTS;
        Path certificate = values.path("http.tls.certificate");
        Path key = values.path("http.tls.key");
        if ((certificate == null) != (key == null)) {
            throw new SettingsException("TLS needs both http.tls.certificate and http.tls.key");
        }
        WebSettings.Tls tls = certificate == null || key == null ? null : new WebSettings.Tls(certificate, key);
        int port = values.whole("http.port", base.port(), 0, LAST_PORT);
        int maxBody = values.whole("http.maxBodyBytes", base.maxBodyBytes(), 1, Integer.MAX_VALUE);
        int maxConnections = values.whole("http.maxConnections", base.maxConnections(), 1, Integer.MAX_VALUE);
        return values.checked(
                "http",
                () -> new WebSettings(
                        values.text("http.host", base.host()),
                        port,
                        values.text("http.token"),
                        tls,
                        values.list("http.allowedHosts"),
                        values.list("http.allowedOrigins"),
                        maxBody,
                        maxConnections));
    }
}
