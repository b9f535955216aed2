/** Load tests of the stream: real nodes and a real broker, as processes on loopback. See load-tests/README.md. */
@NullMarked
package io.shapestream.load;

import org.jspecify.annotations.NullMarked;
