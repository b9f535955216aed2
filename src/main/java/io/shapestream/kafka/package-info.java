/** Frames in, results out and models shared over Kafka, and the broker that runs in-process when there is no other. */
@NullMarked
package io.shapestream.kafka;

import org.jspecify.annotations.NullMarked;
