package io.shapestream.training;

/** Examples that no class can be learned from. The message gives the reason and the remedy. */
public final class TrainingException extends Exception {
    private static final long serialVersionUID = 1;

    public TrainingException(String message) {
        super(message);
    }
}
