/** Cameras for the demo: moving scenes that are drawn here, or a folder of photos. */
@NullMarked
package io.shapestream.demo;

import org.jspecify.annotations.NullMarked;
