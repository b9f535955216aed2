package io.shapestream.training;

/** Reports the steps of one share of a training run as progress of the whole. */
final class Steps {
    private final Progress progress;
    private final String subject;
    private final double span;
    private double done;

    Steps(Progress progress) {
        this(progress, "", 0, 1);
    }

    private Steps(Progress progress, String subject, double done, double span) {
        this.progress = progress;
        this.subject = subject;
        this.done = done;
        this.span = span;
    }

    /** Starts a step that takes this share of the span. */
    void begin(String step, double share) {
        progress.advance(subject + step, done);
        done += share * span;
    }

    /** Sets the next share of the span aside for steps of its own, each with this prefix. */
    Steps part(String prefix, double share) {
        Steps part = new Steps(progress, subject + prefix, done, share * span);
        done += share * span;
        return part;
    }

    void note(String message) {
        progress.note(subject + message);
    }
}
