package io.shapestream.pipeline;

import io.shapestream.detection.FrameResult;
import java.util.ArrayDeque;
import java.util.Deque;
import org.jspecify.annotations.Nullable;

/**
 * One partition's frames, from being read until the broker acknowledges their results. Results arrive in any order and
 * leave in the frames' order, and the offset to commit never passes a frame whose result is not safe. For one thread at
 * a time.
 */
public final class Ledger {
    /** The offset to commit before anything is known of the partition. */
    public static final long UNKNOWN = -1;

    private final Sink sink;
    private final Deque<Slot> unsent = new ArrayDeque<>();
    private final Deque<Slot> sent = new ArrayDeque<>();
    private long readUpTo = UNKNOWN;
    private int started;

    /** Where results leave to. */
    public interface Sink {
        /** Takes each result in order, with its frame's key and what to run once the broker has it. */
        void send(byte @Nullable [] key, FrameResult result, Runnable acknowledged);
    }

    /** One frame's place. */
    public static final class Slot {
        private final long offset;
        private final byte @Nullable [] key;
        private boolean started;
        private boolean acknowledged;
        private @Nullable FrameResult result;

        private Slot(long offset, byte @Nullable [] key) {
            this.offset = offset;
            this.key = key;
        }
    }

    public Ledger(Sink sink) {
        this.sink = sink;
    }

    /** Notes where reading goes on from. It can lie past the last frame, since transactions leave gaps. */
    public void readUpTo(long offset) {
        readUpTo = offset;
    }

    public long position() {
        return readUpTo;
    }

    /** Gives a frame its result, and sends every result that no earlier frame holds back. */
    public void settle(Slot slot, FrameResult result) {
        slot.result = result;
        for (Slot next = unsent.peek(); next != null && next.result != null; next = unsent.peek()) {
            Slot leaving = unsent.remove();
            FrameResult ready = next.result;
            leaving.result = null;
            sent.add(leaving);
            sink.send(leaving.key, ready, () -> acknowledge(leaving));
        }
    }

    /** The offset that a next owner should start from. */
    public long committable() {
        Slot oldest = oldest();
        return oldest == null ? readUpTo : oldest.offset;
    }

    /** The frames that are read and not yet safe. */
    public int size() {
        return sent.size() + unsent.size();
    }

    /** Forgets the results that are not sent yet, since another node has the partition now. */
    public void forgetUnsent() {
        cutFrom(unsent.peek());
    }

    Slot open(long offset, byte @Nullable [] key) {
        Slot slot = new Slot(offset, key);
        unsent.add(slot);
        readUpTo = offset + 1;
        return slot;
    }

    void start(Slot slot) {
        slot.started = true;
        started++;
    }

    int started() {
        return started;
    }

    boolean isOldest(Slot slot) {
        return slot.equals(oldest());
    }

    /** Keeps only the frames that will get their result out without any new one being started. */
    void cutAtFirstWaiting() {
        cutFrom(unsent.stream()
                .filter(slot -> !slot.started && slot.result == null)
                .findFirst()
                .orElse(null));
    }

    private void cutFrom(@Nullable Slot first) {
        if (first == null) {
            return;
        }
        Slot last;
        do {
            last = unsent.removeLast();
            started -= last.started ? 1 : 0;
        } while (!last.equals(first));
        readUpTo = first.offset;
    }

    private void acknowledge(Slot slot) {
        slot.acknowledged = true;
        while (!sent.isEmpty() && sent.element().acknowledged) {
            started -= sent.remove().started ? 1 : 0;
        }
    }

    private @Nullable Slot oldest() {
        return sent.isEmpty() ? unsent.peek() : sent.peek();
    }
}
