package io.shapestream.kafka;

import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import io.shapestream.detection.Detector;
import io.shapestream.detection.FrameResult;
import io.shapestream.pipeline.Backlog;
import io.shapestream.pipeline.Backlog.Waiting;
import io.shapestream.pipeline.Ledger;
import io.shapestream.pipeline.Mode;
import io.shapestream.pipeline.Pipeline;
import io.vertx.core.Future;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Supplier;
import org.apache.kafka.clients.consumer.ConsumerConfig;
import org.apache.kafka.clients.consumer.ConsumerRebalanceListener;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.ConsumerRecords;
import org.apache.kafka.clients.consumer.InvalidOffsetException;
import org.apache.kafka.clients.consumer.OffsetAndMetadata;
import org.apache.kafka.common.TopicPartition;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * This node's share of the frames topic: reads frames, feeds the pipeline, sends the results and commits. It never
 * stops polling; a partition that is far enough ahead is paused instead, so the node stays in its group.
 *
 * <p>All state belongs to the verticle's context. The rebalance listener runs on the client's thread, inside a poll,
 * and hands its work to the context.
 */
final class FrameSource extends PollingVerticle {
    private static final Logger LOG = LoggerFactory.getLogger(FrameSource.class);

    /** Commits and resumes wait for the poll to return, so it is short while any can fall due. */
    private static final Duration BUSY_POLL = Duration.ofMillis(25);

    private static final Duration IDLE_POLL = Duration.ofMillis(250);
    private static final Duration LONGEST_DRAIN = Duration.ofSeconds(10);
    private static final long DRAIN_CHECK_MILLIS = 2;

    private final Mode mode;
    private final Pipeline pipeline;
    private final Supplier<Detector> detector;
    private final MeterRegistry meters;
    private final Condition results;
    private final Backlog backlog;
    private final ReadAhead readAhead;
    private final StartOffsets startOffsets;
    private final Lag lag;
    private final Duration drainPatience;
    private final Map<TopicPartition, Ledger> ledgers = new HashMap<>();
    private boolean joined;

    @SuppressWarnings("NullAway.Init") // made in connect(), on the context that it serves
    private ResultSink sink;

    @SuppressWarnings("NullAway.Init") // made anew with each subscription, while the client's thread is idle
    private Commits commits;

    private volatile @Nullable TopicIdentity topic;

    FrameSource(
            KafkaSettings settings,
            Mode mode,
            Pipeline pipeline,
            Supplier<Detector> detector,
            Condition results,
            Lag lag,
            MeterRegistry meters) {
        super(settings, settings.frameConsumerConfig(mode), new Condition("group", "not started yet"));
        this.mode = mode;
        this.pipeline = pipeline;
        this.detector = detector;
        this.results = results;
        this.lag = lag;
        this.meters = meters;
        this.backlog = new Backlog(mode, pipeline.node(), Math.max(64, 8 * pipeline.threads()));
        this.readAhead = new ReadAhead(backlog, mode, pipeline.threads());
        this.startOffsets = new StartOffsets(settings, meters);
        Gauge.builder("shapestream.backlog.bytes", backlog, Backlog::bytes)
                .description("Frames that are read ahead and wait in memory")
                .register(meters);
        // A drain holds up the poll, and must not get this node evicted.
        int pollInterval = new ConsumerConfig(settings.frameConsumerConfig(mode)).getInt("max.poll.interval.ms");
        this.drainPatience = Duration.ofMillis(Math.min(LONGEST_DRAIN.toMillis(), pollInterval / 3));
    }

    /** Any thread may tell it, and must before this verticle is deployed. Null means that nothing new is known. */
    void topicIs(@Nullable TopicIdentity identity) {
        if (identity != null) {
            topic = identity;
        }
    }

    boolean knowsTopic() {
        return topic != null;
    }

    @Override
    Future<?> connect() {
        sink = new ResultSink(vertx, settings, results, meters);
        return subscribe();
    }

    /** Finishes the frames in progress, commits them and leaves the group. */
    Future<?> drainAndClose() {
        return close().eventually(sink::close);
    }

    @Override
    Duration beforePoll() {
        List<TopicPartition> full = new ArrayList<>();
        List<TopicPartition> open = new ArrayList<>();
        boolean busy = commits.advance(consumer(), ledgers);
        for (Map.Entry<TopicPartition, Ledger> owned : ledgers.entrySet()) {
            (readAhead.isFull(owned.getValue()) ? full : open).add(owned.getKey());
            busy |= owned.getValue().size() > 0;
        }
        consumer().pause(full);
        consumer().resume(open);
        lag.update(ledgers);
        sink.checkProgress();
        return busy ? BUSY_POLL : IDLE_POLL;
    }

    @Override
    Future<?> received(ConsumerRecords<byte[], byte[]> records) {
        for (TopicPartition partition : records.partitions()) {
            Ledger ledger = ledger(partition);
            for (ConsumerRecord<byte[], byte[]> record : records.records(partition)) {
                backlog.add(
                        ledger, record.offset(), record.key(), FrameRecords.origin(record), FrameRecords.image(record));
            }
        }
        records.nextOffsets().forEach((partition, next) -> ledger(partition).readUpTo(next.offset()));
        backlog.startWhileRoom(this::start);
        if (mode == Mode.LIVE) {
            sink.flush(); // the frames that were just skipped
        }
        if (!commits.topic().equals(topic)) {
            LOG.warn(
                    "Topic {} was made anew; reading it from its start",
                    settings.topics().frames());
            return client().unsubscribe().transform(left -> subscribe());
        }
        if (joined) {
            condition.up("in group " + settings.group() + " with " + ledgers.size() + " partitions");
        }
        return Future.succeededFuture();
    }

    @Override
    boolean recover(Throwable failure) {
        if (failure instanceof InvalidOffsetException invalid) {
            startOffsets
                    .reset(consumer(), invalid)
                    .forEach((partition, at) -> ledger(partition).readUpTo(at));
            return true;
        }
        return false;
    }

    private Future<?> subscribe() {
        commits = new Commits(Objects.requireNonNull(topic));
        Set<String> name = Set.of(settings.topics().frames());
        // The client's own listener is asynchronous: the next owner would start before our last commit.
        return client().subscribe(name).andThen(subscribed -> consumer().subscribe(name, new Rebalances()));
    }

    private Ledger ledger(TopicPartition partition) {
        return Objects.requireNonNull(ledgers.get(partition), "a partition that this node does not own");
    }

    private boolean start(Waiting frame) {
        Future<FrameResult> outcome = pipeline.offer(frame.origin(), frame.image(), detector.get());
        if (outcome == null) {
            return false;
        }
        Ledger ledger = frame.ledger();
        Ledger.Slot slot = frame.slot();
        outcome.onSuccess(result -> context.runOnContext(now -> {
            ledger.settle(slot, result);
            if (!backlog.isBehind(ledger)) {
                sink.flush();
            }
            backlog.startWhileRoom(this::start);
        }));
        return true;
    }

    private Map<TopicPartition, Ledger> disown(Collection<TopicPartition> partitions) {
        Map<TopicPartition, Ledger> leaving = new HashMap<>();
        for (TopicPartition partition : partitions) {
            Ledger ledger = ledgers.remove(partition);
            if (ledger != null) {
                backlog.abandon(ledger);
                leaving.put(partition, ledger);
            }
        }
        sink.flush();
        return leaving;
    }

    /** Gives the offsets to commit once the started frames are acknowledged, or once patience runs out. */
    private void drain(
            Map<TopicPartition, Ledger> leaving,
            long deadline,
            CompletableFuture<Map<TopicPartition, OffsetAndMetadata>> drained) {
        if (leaving.values().stream().anyMatch(ledger -> ledger.size() > 0) && System.nanoTime() - deadline < 0) {
            vertx.setTimer(DRAIN_CHECK_MILLIS, timer -> drain(leaving, deadline, drained));
        } else {
            leaving.values().forEach(Ledger::forgetUnsent);
            drained.complete(commits.offsets(leaving));
        }
    }

    private static List<Integer> numbers(Collection<TopicPartition> partitions) {
        return partitions.stream().map(TopicPartition::partition).sorted().toList();
    }

    /** The context runs its tasks in order, so these take effect before the poll's records arrive there. */
    private final class Rebalances implements ConsumerRebalanceListener {
        @Override
        public void onPartitionsAssigned(Collection<TopicPartition> partitions) {
            List<TopicPartition> added = List.copyOf(partitions);
            commits.forget(added);
            context.runOnContext(now -> {
                joined = true;
                added.forEach(partition -> ledgers.put(partition, new Ledger(sink::add)));
                if (!added.isEmpty()) {
                    LOG.info(
                            "Reading partitions {} of {}",
                            numbers(ledgers.keySet()),
                            settings.topics().frames());
                }
            });
            StartOffsets.rewindOutdated(consumer(), added, commits.topic());
        }

        @Override
        public void onPartitionsRevoked(Collection<TopicPartition> partitions) {
            List<TopicPartition> revoked = List.copyOf(partitions);
            CompletableFuture<Map<TopicPartition, OffsetAndMetadata>> drained = new CompletableFuture<>();
            context.runOnContext(now -> drain(disown(revoked), System.nanoTime() + drainPatience.toNanos(), drained));
            try {
                commits.finish(consumer(), drained.get(2 * LONGEST_DRAIN.toSeconds(), TimeUnit.SECONDS));
                LOG.info("Gave up partitions {}", numbers(revoked));
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
            } catch (ExecutionException | TimeoutException e) {
                LOG.warn("Gave up partitions {} with no last commit, so frames may be repeated", numbers(revoked));
            }
        }

        @Override
        public void onPartitionsLost(Collection<TopicPartition> partitions) {
            List<TopicPartition> lost = List.copyOf(partitions);
            LOG.warn("The group took partitions {} away; their uncommitted frames will be repeated", numbers(lost));
            context.runOnContext(now -> {
                joined = false;
                condition.waiting("rejoining group " + settings.group());
                disown(lost).values().forEach(Ledger::forgetUnsent);
            });
        }
    }
}
