package io.shapestream.training;

/** Hears how training goes. Calls may come from any thread, one at a time. */
public interface Progress {
    Progress SILENT = new Progress() {};

    /** {@code done} is the share of the whole job that is finished, 0..1. */
    default void advance(String step, double done) {}

    /** Something that the user should read, such as an example that was left out. */
    default void note(String message) {}
}
