package io.shapestream.cli;

/** Options that do not make sense together. Ends the command with exit code 2. */
final class UsageException extends RuntimeException {
    private static final long serialVersionUID = 1;

    UsageException(String message) {
        super(message);
    }
}
