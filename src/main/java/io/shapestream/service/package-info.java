/** The settings of a node, and the wiring that makes one of the pipeline, Kafka and the web server. */
@NullMarked
package io.shapestream.service;

import org.jspecify.annotations.NullMarked;
