package io.shapestream.cli;

import io.shapestream.training.Progress;
import java.io.PrintWriter;
import java.util.Locale;

/** A progress bar on standard error, drawn only on a terminal. Notes are printed either way. Threads can share it. */
final class ProgressMeter implements Progress, AutoCloseable {
    private static final int CELLS = 24;
    private static final int COLUMNS = 79;
    private static final long REDRAW_NANOS = 100_000_000;

    private final PrintWriter err;
    private final boolean visible;
    private final long started = System.nanoTime();
    private long drawnAt = started;
    private String shown = "";

    ProgressMeter(PrintWriter err, boolean visible) {
        this.err = err;
        this.visible = visible;
    }

    static ProgressMeter on(PrintWriter err) {
        return new ProgressMeter(err, isTerminal("stderr"));
    }

    /** For a command that prints results as it goes, which a bar on the same terminal would garble. */
    static ProgressMeter besideResults(PrintWriter err) {
        return new ProgressMeter(err, isTerminal("stderr") && !isTerminal("stdout"));
    }

    /** Java cannot ask this of one stream, so the launcher does. */
    private static boolean isTerminal(String stream) {
        return Boolean.getBoolean("shapestream.terminal." + stream);
    }

    @Override
    public synchronized void advance(String step, double done) {
        long now = System.nanoTime();
        if (!visible || (!shown.isEmpty() && now - drawnAt < REDRAW_NANOS)) {
            return;
        }
        drawnAt = now;
        double share = Math.max(0, Math.min(1, done));
        int full = (int) (share * CELLS);
        long seconds = (now - started) / 1_000_000_000;
        String bar = "#".repeat(full) + "-".repeat(CELLS - full);
        show(String.format(
                Locale.ROOT, "%3d%% [%s] %d:%02d %s", (int) (100 * share), bar, seconds / 60, seconds % 60, step));
    }

    @Override
    public synchronized void note(String message) {
        String bar = shown;
        show("");
        err.println(message);
        show(bar);
    }

    /** Erases the bar. */
    @Override
    public synchronized void close() {
        show("");
    }

    private void show(String text) {
        String line = text.substring(0, Math.min(COLUMNS, text.length()));
        if (!line.equals(shown)) {
            err.print("\r" + line + " ".repeat(Math.max(0, shown.length() - line.length())) + "\r");
            err.flush();
            shown = line;
        }
    }
}
