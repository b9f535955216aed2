package io.shapestream.verification;

import io.shapestream.geometry.OrientedBox;

/** A region to verify, with what its fragments added up to. */
public record Proposal(OrientedBox box, double support) {}
