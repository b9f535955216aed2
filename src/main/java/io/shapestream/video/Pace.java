package io.shapestream.video;

import java.util.concurrent.TimeUnit;

/** Spaces frames evenly. After a delay it carries on at the same rate, with no burst to catch up. For one thread. */
public final class Pace {

    private final long periodNanos;
    private long due = System.nanoTime();

    /** An infinite rate never waits. */
    public Pace(double framesASecond) {
        periodNanos = (long) (1e9 / framesASecond);
    }

    /** Returns when the next frame is due, which the first is at once. */
    public void await() throws InterruptedException {
        long now = System.nanoTime();
        TimeUnit.NANOSECONDS.sleep(due - now);
        // Keeping to the schedule while less than a period late stops small delays from adding up.
        due = (now - due > periodNanos ? now : due) + periodNanos;
    }
}
