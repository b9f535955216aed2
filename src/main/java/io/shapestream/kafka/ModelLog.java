package io.shapestream.kafka;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.shapestream.model.ClassSummary;
import io.shapestream.model.ModelException;
import io.shapestream.model.ModelFile;
import io.shapestream.model.ShapeModel;
import io.shapestream.pipeline.ModelCatalog.Entry;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.jspecify.annotations.Nullable;

/**
 * What the compacted models topic holds, which models that leaves a node with, and which records change it.
 *
 * <p>The models in force depend only on each key's last record, so a node that joins after compaction agrees with one
 * that saw everything. Each version has a key of its own, NAME@HASH, so a bad record cannot compact a good one away.
 * Thread-safe.
 */
final class ModelLog {
    private static final String FORMAT_HEADER = "shapestream-format";
    private static final String FORMAT = "1";
    private static final String NAME_HEADER = "name";
    private static final String ACTION_HEADER = "action";
    private static final String REMOVE = "remove";
    private static final int LONGEST_NAME = 200;

    private final String topic;
    private final List<Entry> local;
    private final Map<String, Change> changes = new LinkedHashMap<>();

    /** A published model, or with no model the removal of one that nodes were started with. */
    private record Change(String name, @Nullable ShapeModel model) {}

    /** {@code local} holds the models that this node was started with. */
    ModelLog(String topic, List<Entry> local) {
        this.topic = topic;
        this.local = List.copyOf(local);
    }

    /** Takes the topic's next record. If it throws, nothing has changed. */
    synchronized void apply(ConsumerRecord<byte[], byte[]> record) throws ModelException {
        String key = FrameRecords.text(record.key());
        if (key == null) {
            throw new ModelException("a record with no key; use 'shapestream publish'");
        }
        if (record.value() == null) {
            changes.remove(key);
            return;
        }
        String given = FrameRecords.header(record, NAME_HEADER);
        String name = checked(given == null ? key : given);
        String format = FrameRecords.header(record, FORMAT_HEADER);
        if (format != null && !format.equals(FORMAT)) {
            throw new ModelException(name + ": a newer release published it; upgrade this node");
        }
        boolean removal = REMOVE.equals(FrameRecords.header(record, ACTION_HEADER));
        Change change = new Change(name, removal ? null : ModelFile.read(record.value(), name));
        changes.remove(key);
        changes.put(key, change);
    }

    /** The models in force. {@code refusals} hears of each published model that cannot join them. */
    synchronized List<Entry> inForce(Consumer<String> refusals) {
        List<Entry> models = new ArrayList<>(local);
        List<String> removed = new ArrayList<>();
        for (Change change : changes.values()) {
            if (change.model == null) {
                removed.add(change.name);
                continue;
            }
            try {
                models.removeAll(replacedBy(change.name, change.model, models));
                models.add(new Entry(change.name, change.model, true));
            } catch (ModelException e) {
                refusals.accept(String.valueOf(e.getMessage()));
            }
        }
        for (String name : removed) {
            if (models.size() > 1) { // with no model, "did not look" would read as "nothing there"
                models.removeIf(entry -> !entry.published() && entry.name().equals(name));
            }
        }
        return List.copyOf(models);
    }

    /** The records that publish a model: itself first, so that no node is ever without one, then what it replaces. */
    synchronized List<ProducerRecord<byte[], byte[]>> toPublish(String name, ShapeModel model, byte[] file)
            throws ModelException {
        Set<String> replaced = new TreeSet<>(Set.of(checked(name)));
        replacedBy(name, model, inForce(refusal -> {})).forEach(entry -> replaced.add(entry.name()));
        String key = name + "@" + model.hash();
        List<ProducerRecord<byte[], byte[]>> records = new ArrayList<>(List.of(described(key, name, file)));
        records.addAll(tombstones(change -> replaced.contains(change.name), key));
        return records;
    }

    /** The records that remove a model. One that this log does not know may be one that other nodes started with. */
    synchronized List<ProducerRecord<byte[], byte[]>> toRemove(String name) throws ModelException {
        var published = tombstones(change -> change.model != null && change.name.equals(name), "");
        if (!published.isEmpty()) {
            return published;
        }
        if (!local.isEmpty()) {
            List<Entry> models = inForce(refusal -> {});
            if (models.stream().noneMatch(entry -> entry.name().equals(name))) {
                throw new NoSuchElementException("no model is named " + name);
            }
            if (models.size() == 1) {
                throw new ModelException(name + " is the only model; publish another before removing it");
            }
        }
        var removal = described(checked(name) + "@removed", name, REMOVE.getBytes(UTF_8));
        removal.headers().add(ACTION_HEADER, REMOVE.getBytes(UTF_8));
        return List.of(removal);
    }

    private static List<Entry> replacedBy(String name, ShapeModel model, List<Entry> models) throws ModelException {
        Set<String> classes = classesOf(model);
        List<Entry> replaced = new ArrayList<>();
        for (Entry other : models) {
            Set<String> others = classesOf(other.model());
            if (other.name().equals(name) || classes.containsAll(others)) {
                replaced.add(other);
            } else if (!Collections.disjoint(classes, others)) {
                throw new ModelException(name + " holds some of the classes of model " + other.name() + " " + others
                        + "; rename the class, or remove that model first");
            }
        }
        return replaced;
    }

    private List<ProducerRecord<byte[], byte[]>> tombstones(Predicate<Change> outdated, String keptKey) {
        List<ProducerRecord<byte[], byte[]>> records = new ArrayList<>();
        changes.forEach((key, change) -> {
            if (outdated.test(change) && !key.equals(keptKey)) {
                records.add(new ProducerRecord<>(topic, 0, key.getBytes(UTF_8), null));
            }
        });
        return records;
    }

    private ProducerRecord<byte[], byte[]> described(String key, String name, byte[] value) {
        ProducerRecord<byte[], byte[]> record = new ProducerRecord<>(topic, 0, key.getBytes(UTF_8), value);
        record.headers().add(FORMAT_HEADER, FORMAT.getBytes(UTF_8)).add(NAME_HEADER, name.getBytes(UTF_8));
        return record;
    }

    private static Set<String> classesOf(ShapeModel model) {
        return new TreeSet<>(model.summaries().stream().map(ClassSummary::name).toList());
    }

    private static String checked(String name) throws ModelException {
        if (name.isBlank() || name.length() > LONGEST_NAME || name.chars().anyMatch(Character::isISOControl)) {
            throw new ModelException("a model's name must be one line of 1 to " + LONGEST_NAME + " characters");
        }
        return name;
    }
}
