package io.shapestream.cli;

import io.shapestream.training.Progress;

/** Counts a command's way through its inputs, and remembers whether any failed. For one thread. */
final class Tally {
    private final Progress progress;
    private final String step;
    private final int total;
    private int done;
    private boolean failed;

    Tally(Progress progress, String step, int total) {
        this.progress = progress;
        this.step = step;
        this.total = total;
    }

    /** One more input is done with, well or not. */
    void count() {
        done++;
        progress.advance(step + ", " + done + " of " + total, (double) done / total);
    }

    /** Shows how far the work is inside a long input. */
    void within(String place) {
        progress.advance(step + ", " + (done + 1) + " of " + total + ", " + place, (double) done / total);
    }

    void fail(String problem) {
        failed = true;
        progress.note(Failures.PREFIX + problem);
    }

    int exitCode() {
        return failed ? Failures.INPUT_FAILED : 0;
    }
}
