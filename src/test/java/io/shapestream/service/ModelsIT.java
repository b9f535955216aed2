package io.shapestream.service;

import static io.shapestream.service.Rig.BLANK;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.shapestream.cli.ShapeStream;
import io.shapestream.detection.FrameResult;
import io.shapestream.kafka.ModelPublisher;
import io.shapestream.model.BuiltInModels;
import io.shapestream.model.ModelException;
import io.shapestream.model.ModelFile;
import io.shapestream.pipeline.ModelCatalog;
import io.shapestream.pipeline.Stage;
import java.io.ByteArrayOutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CountDownLatch;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Models that change while nodes run, through a real broker. */
class ModelsIT extends OnSharedBroker {
    @Test
    void aPublishedModelReachesRunningAndLaterNodesAndABadOneIsRefused() throws Exception {
        Service running = rig.node();
        ModelPublisher publisher = new ModelPublisher(rig.kafka);
        byte[] mug = ModelFile.toBytes(BuiltInModels.load("mug"));
        byte[] damaged = Arrays.copyOf(mug, mug.length / 2);

        publisher.publish("mug", mug);
        assertThatThrownBy(() -> publisher.publish("mug", damaged)).isInstanceOf(ModelException.class);
        try (var producer = rig.producer(Map.of())) {
            producer.send(new ProducerRecord<>(rig.kafka.topics().models(), "mug".getBytes(UTF_8), damaged))
                    .get();
        }
        Rig.await().until(() -> Rig.metric(running, "shapestream.models.refused") == 1);
        ModelCatalog later = rig.node().stream().models();

        assertThat(later.detector().classNames()).containsExactly("swan", "mug");
        assertThat(later.detector().modelHash())
                .isEqualTo(running.stream().models().detector().modelHash());
        assertThat(publisher.list()).extracting(ModelCatalog.Entry::name).containsExactly("mug");

        later.remove("swan").await();
        assertThat(later.detector().classNames()).containsExactly("mug");
        Rig.await().until(() -> running.stream().models().list().size() == 1);
    }

    @Test
    void thePublishCommandAddsListsAndWithdrawsAModel(@TempDir Path folder) throws Exception {
        Path config = Files.writeString(
                folder.resolve("settings.yaml"),
                "kafka.topics.models: " + rig.kafka.topics().models());
        String line = "mug\t" + BuiltInModels.load("mug").hash() + "\tmug";

        assertThat(publish(config, "mug")).isEqualTo(line);
        assertThat(publish(config, "--list")).isEqualTo(line);
        assertThat(publish(config, "--remove=mug")).isEqualTo("Withdrew mug.");
        assertThat(publish(config, "--list")).isEmpty();
    }

    @Test
    void aModelIsNotPublishedWhereItWouldExpire() throws Exception {
        rig.createTopic(rig.kafka.topics().models(), Map.of());
        ModelPublisher publisher = new ModelPublisher(rig.kafka);

        assertThatThrownBy(() -> publisher.publish("mug", ModelFile.toBytes(BuiltInModels.load("mug"))))
                .hasMessageContainingAll(rig.kafka.topics().models(), "cleanup.policy");
        assertThat(publisher.list()).isEmpty();
    }

    @Test
    void aFrameKeepsTheModelsThatItStartedWith() throws Exception {
        CountDownLatch halfway = new CountDownLatch(1);
        CountDownLatch swapped = new CountDownLatch(1);
        ModelCatalog models = rig
                .node(Map.of(), (stage, frame) -> {
                    if (stage == Stage.EVIDENCE) {
                        halfway.countDown();
                        swapped.await();
                    }
                })
                .stream()
                .models();
        String before = models.detector().modelHash();
        rig.send("lake", List.of(Swans.grid(1, 1)));
        Rig.await().until(() -> halfway.getCount() == 0);

        models.publish("swan", ModelFile.toBytes(BuiltInModels.load("bottle"))).await();
        swapped.countDown();
        rig.send("lake", List.of(BLANK));

        List<FrameResult> results = rig.results(2);
        assertThat(results.get(0).detections()).hasSize(1);
        assertThat(results.stream()
                        .map(result -> requireNonNull(result.findings()).model()))
                .containsExactly(before, models.detector().modelHash())
                .doesNotHaveDuplicates();
    }

    private String publish(Path config, String argument) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        String kafka = rig.kafka.bootstrap();
        int code = ShapeStream.run(out, out, "publish", "--config", config.toString(), "--kafka", kafka, argument);
        assertThat(code).as("%s", out.toString(UTF_8)).isZero();
        return out.toString(UTF_8).strip();
    }
}
