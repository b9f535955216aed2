package io.shapestream.kafka;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.shapestream.model.BuiltInModels;
import io.shapestream.model.ModelException;
import io.shapestream.model.ModelFile;
import io.shapestream.model.ShapeModel;
import io.shapestream.pipeline.ModelCatalog.Entry;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NoSuchElementException;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.junit.jupiter.api.Test;

class ModelLogTest {
    private final List<Entry> local = List.of(
            new Entry("mug", BuiltInModels.load("mug"), false), new Entry("swan", BuiltInModels.load("swan"), false));
    private final ModelLog log = new ModelLog("models", local);
    private final List<ConsumerRecord<byte[], byte[]>> topic = new ArrayList<>();

    ModelLogTest() throws IOException {}

    @Test
    void aModelReplacesOneOfItsNameAndOneWhoseClassesItHolds() throws IOException {
        publish("part", "bottle");
        publish("part", "horse");
        publish("better mug", "mug");

        assertThat(names(log)).containsExactly("swan:swan", "part:horse", "better mug:mug");
    }

    @Test
    void removingAPublishedModelBringsBackTheNodesOwnButNoOlderVersion() throws IOException {
        publish("first mug", "mug");
        publish("second mug", "mug");

        write(log.toRemove("second mug"));

        assertThat(log.inForce(refusal -> {})).isEqualTo(local);
    }

    @Test
    void aNodeThatJoinsAfterCompactionHasTheSameModels() throws IOException {
        publish("part", "bottle");
        write(log.toRemove("swan"));
        publish("part", "horse");
        publish("other", "giraffe");
        publish("part", "bottle");
        write(log.toRemove("other"));

        Map<String, ConsumerRecord<byte[], byte[]>> compacted = new LinkedHashMap<>();
        for (ConsumerRecord<byte[], byte[]> record : topic) {
            compacted.remove(new String(record.key(), UTF_8));
            if (record.value() != null) {
                compacted.put(new String(record.key(), UTF_8), record);
            }
        }
        ModelLog late = new ModelLog("models", local);
        for (ConsumerRecord<byte[], byte[]> record : compacted.values()) {
            late.apply(record);
        }

        assertThat(names(late)).isEqualTo(names(log)).containsExactly("mug:mug", "part:bottle");
    }

    @Test
    void theLastModelAndAnUnknownOneCannotBeRemoved() throws IOException {
        write(log.toRemove("swan"));

        assertThatThrownBy(() -> log.toRemove("mug"))
                .isInstanceOf(ModelException.class)
                .hasMessageContaining("only");
        assertThatThrownBy(() -> log.toRemove("swan")).isInstanceOf(NoSuchElementException.class);
    }

    @Test
    void aRecordOfALaterFormatChangesNothing() throws IOException {
        var record = new ConsumerRecord<>(
                "models", 0, 0, "x".getBytes(UTF_8), ModelFile.toBytes(BuiltInModels.load("horse")));
        record.headers().add("shapestream-format", "2".getBytes(UTF_8));

        assertThatThrownBy(() -> log.apply(record)).hasMessageContaining("newer release");
        assertThat(log.inForce(refusal -> {})).isEqualTo(local);
    }

    private void publish(String name, String builtIn) throws IOException {
        ShapeModel model = BuiltInModels.load(builtIn);
        write(log.toPublish(name, model, ModelFile.toBytes(model)));
    }

    private void write(List<ProducerRecord<byte[], byte[]>> records) throws ModelException {
        for (ProducerRecord<byte[], byte[]> sent : records) {
            var record = new ConsumerRecord<>(sent.topic(), 0, topic.size(), sent.key(), sent.value());
            sent.headers().forEach(record.headers()::add);
            topic.add(record);
            log.apply(record);
        }
    }

    private static List<String> names(ModelLog log) {
        return log.inForce(refusal -> {}).stream()
                .map(entry ->
                        entry.name() + ":" + entry.model().summaries().get(0).name())
                .toList();
    }
}
