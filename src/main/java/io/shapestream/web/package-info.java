/** The HTTP server: the live page, the WebSocket feed, the API, probes and metrics. */
@NullMarked
package io.shapestream.web;

import org.jspecify.annotations.NullMarked;
