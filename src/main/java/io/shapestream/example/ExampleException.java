package io.shapestream.example;

/** An example cannot be learned from. The message gives the reason, in words for the user. */
public final class ExampleException extends Exception {
    private static final long serialVersionUID = 1;

    public ExampleException(String reason) {
        super(reason);
    }
}
