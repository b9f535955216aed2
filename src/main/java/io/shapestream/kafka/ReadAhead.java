package io.shapestream.kafka;

import io.shapestream.pipeline.Backlog;
import io.shapestream.pipeline.Ledger;
import io.shapestream.pipeline.Mode;

/** How far a node reads ahead of its work: enough to cover a fetch, since a resumed partition waits for the one in flight. */
record ReadAhead(Backlog backlog, Mode mode, int threads) {
    private static final long PARTITION_BYTES_PER_THREAD = 1 << 20;
    private static final long TOTAL_BYTES = 32 << 20;
    private static final int LOSSLESS_PARTITION_FRAMES = 1000;
    private static final int LIVE_PARTITION_FRAMES = 20_000;

    /** A partition with nothing waiting is read even when others have filled their share, so none is starved. */
    boolean isFull(Ledger ledger) {
        long waiting = backlog.bytes(ledger);
        if (mode == Mode.LIVE) { // newer frames take the place of older ones, so reading on costs no memory
            return ledger.size() >= LIVE_PARTITION_FRAMES
                    || (waiting >= TOTAL_BYTES && backlog.bytes() >= 4 * TOTAL_BYTES);
        }
        return ledger.size() >= LOSSLESS_PARTITION_FRAMES
                || waiting >= PARTITION_BYTES_PER_THREAD * threads
                || backlog.bytes() >= (waiting > 0 ? TOTAL_BYTES : 2 * TOTAL_BYTES);
    }
}
