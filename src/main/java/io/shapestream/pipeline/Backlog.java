package io.shapestream.pipeline;

import io.shapestream.detection.FrameResult;
import io.shapestream.detection.FrameResult.Origin;
import io.shapestream.pipeline.Ledger.Slot;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/**
 * The frames that were read and wait for the pipeline, and whose turn is next. Lines take turns, so a camera that
 * floods delays the others by one frame. In lossless mode a line is a partition. In live mode it is a camera within a
 * partition, and holds one frame: a newer one takes the older one's place. For one thread at a time.
 */
public final class Backlog {
    /** A camera that keeps up can have two or three frames waiting for a moment. */
    private static final int BEHIND = 4;

    private final Mode mode;
    private final String node;
    private final int mostStarted;
    private final Map<Line, Deque<Waiting>> turns = new LinkedHashMap<>();
    private final Map<Ledger, Long> bytesByLedger = new HashMap<>();
    private final AtomicLong bytes = new AtomicLong();

    /** A frame that has its place in a ledger, and no result yet. */
    @SuppressWarnings("ArrayRecordComponent") // nobody writes to the image
    public record Waiting(Ledger ledger, Slot slot, Origin origin, byte[] image) {}

    /** Starts work on a frame, or returns false if there is no room for it. */
    public interface Starter {
        boolean start(Waiting frame);
    }

    private record Line(Ledger ledger, @Nullable String camera) {}

    /** A partition sits out its turn while {@code mostStarted} of its frames are started and not yet acknowledged. */
    public Backlog(Mode mode, String node, int mostStarted) {
        this.mode = mode;
        this.node = node;
        this.mostStarted = mostStarted;
    }

    /** Enters the partition's next frame. */
    public void add(Ledger ledger, long offset, byte @Nullable [] key, Origin origin, byte[] image) {
        Line line = new Line(ledger, mode == Mode.LIVE ? origin.camera() : null);
        Deque<Waiting> frames = turns.computeIfAbsent(line, absent -> new ArrayDeque<>(2));
        if (mode == Mode.LIVE && !frames.isEmpty()) {
            Waiting older = frames.remove();
            count(older, -1);
            ledger.settle(older.slot, FrameResult.skipped(older.origin, node));
        }
        Waiting frame = new Waiting(ledger, ledger.open(offset, key), origin, image);
        frames.add(frame);
        count(frame, 1);
    }

    /** Offers frames, a line at a time, until one is refused or none is left. */
    public void startWhileRoom(Starter starter) {
        for (Line line = nextLine(); line != null; line = nextLine()) {
            Deque<Waiting> frames = Objects.requireNonNull(turns.get(line));
            Waiting frame = frames.element();
            if (!starter.start(frame)) {
                return;
            }
            line.ledger.start(frame.slot);
            count(frames.remove(), -1);
            turns.remove(line);
            if (!frames.isEmpty()) {
                turns.put(line, frames);
            }
        }
    }

    /** Gives up the partition's waiting frames, which its next owner will read again. */
    public void abandon(Ledger ledger) {
        for (Iterator<Map.Entry<Line, Deque<Waiting>>> lines = turns.entrySet().iterator(); lines.hasNext(); ) {
            Map.Entry<Line, Deque<Waiting>> line = lines.next();
            if (line.getKey().ledger.equals(ledger)) {
                line.getValue().forEach(frame -> count(frame, -1));
                lines.remove();
            }
        }
        bytesByLedger.remove(ledger);
        ledger.cutAtFirstWaiting();
    }

    /** Whether the partition has a queue, so that throughput matters more than delay. In live mode it never has. */
    public boolean isBehind(Ledger ledger) {
        Deque<Waiting> frames = turns.get(new Line(ledger, null));
        return frames != null && frames.size() >= BEHIND;
    }

    /** Any thread may ask. */
    public long bytes() {
        return bytes.get();
    }

    public long bytes(Ledger ledger) {
        return bytesByLedger.getOrDefault(ledger, 0L);
    }

    private @Nullable Line nextLine() {
        for (Map.Entry<Line, Deque<Waiting>> line : turns.entrySet()) {
            Ledger ledger = line.getKey().ledger;
            // The frame that all the others wait behind must always start, or nothing would ever be acknowledged.
            if (ledger.started() < mostStarted
                    || ledger.isOldest(line.getValue().element().slot)) {
                return line.getKey();
            }
        }
        return null;
    }

    private void count(Waiting frame, int sign) {
        long change = (long) sign * frame.image.length;
        bytes.addAndGet(change);
        bytesByLedger.merge(frame.ledger, change, Long::sum);
    }
}
