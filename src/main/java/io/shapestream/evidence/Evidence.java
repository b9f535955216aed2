package io.shapestream.evidence;

/** A fragment taken as a part, and what it added to the log-likelihood ratio given all that was gathered before it. */
public record Evidence(int fragment, int part, float gain) {}
