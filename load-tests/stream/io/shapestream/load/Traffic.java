package io.shapestream.load;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.mapping;
import static java.util.stream.Collectors.toList;

import io.shapestream.kafka.FrameSender;
import io.shapestream.kafka.KafkaSettings;
import java.io.IOException;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import org.apache.kafka.common.utils.Utils;
import org.awaitility.core.ConditionTimeoutException;

/** Cameras that send numbered frames in turn, and the tally of their results. One thread at a time sends. */
public final class Traffic implements AutoCloseable {
    private static final double NANOS = 1e9;

    /** More than the nodes get through before the tally hears of it. */
    private static final int BACKLOG = 192;

    private final FrameSender sender;
    private final Tally tally;
    private final List<String> cameras;
    private final List<byte[]> images;
    private final List<Boolean> readable;
    private final AtomicInteger broken = new AtomicInteger();
    private final AtomicInteger sent = new AtomicInteger();
    private final Map<Integer, Long> sentAt = new ConcurrentHashMap<>();

    /** Each camera gets a partition of its own. */
    public Traffic(KafkaSettings stream, int cameras, List<byte[]> images) throws IOException {
        this.sender = FrameSender.open(stream);
        this.tally = new Tally(stream);
        this.cameras = camerasApart(stream.partitions()).subList(0, cameras);
        this.images = images;
        this.readable = images.stream().map(Images::isReadable).toList();
    }

    /** A camera's name for each partition, by the hash that Kafka's Java producer uses. */
    public static List<String> camerasApart(int partitions) {
        Map<Integer, String> names = new TreeMap<>();
        for (int i = 0; names.size() < partitions; i++) {
            String name = "camera-" + i;
            names.putIfAbsent(Utils.toPositive(Utils.murmur2(name.getBytes(UTF_8))) % partitions, name);
        }
        return List.copyOf(names.values());
    }

    public Tally tally() {
        return tally;
    }

    public int sent() {
        return sent.get();
    }

    /** The frames sent that ought to fail. */
    int broken() {
        return broken.get();
    }

    /** Sends as fast as the broker takes them. */
    public void burst(int frames) throws IOException {
        burst(frames, cameras);
    }

    /** The cameras whose latest result came from this node. */
    List<String> camerasOf(Node node) {
        Map<String, Boolean> owned = new TreeMap<>();
        tally.arrivals().forEach(arrival -> owned.put(arrival.camera(), node.isNamed(arrival.node())));
        owned.values().removeIf(its -> !its);
        return List.copyOf(owned.keySet());
    }

    /** Sends on a fixed schedule, whatever the results do. Returns the rate that it kept. */
    double paced(int frames, double perSecond) throws IOException {
        long start = System.nanoTime();
        for (int i = 0; i < frames; i++) {
            long due = start + (long) (i * NANOS / perSecond);
            for (long left = due - System.nanoTime(); left > 0; left = due - System.nanoTime()) {
                LockSupport.parkNanos(left);
            }
            sendNext(cameras);
        }
        sender.flush();
        return frames * NANOS / (System.nanoTime() - start);
    }

    /** Keeps the nodes busy for a time. Returns their frames a second in its last quarter. */
    double saturate(Duration time) throws IOException {
        long end = System.currentTimeMillis() + time.toMillis();
        while (System.currentTimeMillis() < end) {
            burst(BACKLOG - (sent() - tally.received()));
            LockSupport.parkNanos(Duration.ofMillis(50).toNanos());
        }
        awaitAll();
        return rateBetween(end - time.toMillis() / 4, end);
    }

    /**
     * Sends a backlog, and returns the frames a second while every node has work: from the end of sending until one of
     * them has only a tenth of its share left.
     */
    double drainRate(int frames) throws IOException {
        return drainRate(frames, cameras);
    }

    /** The same, with only these cameras sending. */
    double drainRate(int frames, List<String> from) throws IOException {
        int before = sent();
        burst(frames, from);
        long start = System.currentTimeMillis();
        awaitAll();
        Map<String, List<Long>> timesByNode = tally.arrivals().stream()
                .filter(arrival -> arrival.frame() >= before)
                .sorted(Comparator.comparingLong(Tally.Arrival::millis))
                .collect(groupingBy(Tally.Arrival::node, mapping(Tally.Arrival::millis, toList())));
        long end = timesByNode.values().stream()
                .mapToLong(times -> times.get(times.size() * 9 / 10))
                .min()
                .orElseThrow();
        return rateBetween(start, end);
    }

    /** When the frame was handed to the producer, by {@link System#nanoTime()}. */
    long sentAt(int frame) {
        return sentAt.getOrDefault(frame, 0L);
    }

    /** Fails only if results stop coming, so a slow machine is no fault. */
    void awaitReceived(int frames) {
        for (int received = tally.received(); received < frames; received = tally.received()) {
            int before = received;
            Await.until("results past " + before, () -> tally.received() > before);
        }
    }

    /** Waits for every result, for as long as they keep coming. Returns how many never came. */
    public int awaitAll() {
        try {
            awaitReceived(sent());
            return 0;
        } catch (ConditionTimeoutException stalled) {
            return sent() - tally.received();
        }
    }

    @Override
    public void close() {
        tally.close();
        sender.close();
    }

    private double rateBetween(long fromMillis, long toMillis) {
        long frames = tally.arrivals().stream()
                .filter(arrival -> arrival.millis() >= fromMillis && arrival.millis() < toMillis)
                .count();
        return frames * 1000.0 / (toMillis - fromMillis);
    }

    private void burst(int frames, List<String> from) throws IOException {
        for (int i = 0; i < frames; i++) {
            sendNext(from);
        }
        sender.flush();
    }

    private void sendNext(List<String> from) throws IOException {
        int frame = sent.getAndIncrement();
        sentAt.put(frame, System.nanoTime());
        // Each camera goes through all the pictures, so every partition has the same work.
        int picture = (frame / from.size() + frame % from.size()) % images.size();
        broken.addAndGet(readable.get(picture) ? 0 : 1);
        sender.send(from.get(frame % from.size()), String.valueOf(frame), images.get(picture));
    }
}
