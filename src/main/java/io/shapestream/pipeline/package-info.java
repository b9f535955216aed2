/**
 * The four stages as verticles on the event bus, behind one admission limit, and the interfaces through which the web
 * side reaches the stream without knowing Kafka.
 */
@NullMarked
package io.shapestream.pipeline;

import org.jspecify.annotations.NullMarked;
