/** The public API for learning a class from labelled images, one photo or one drawing. */
@NullMarked
package io.shapestream.training;

import org.jspecify.annotations.NullMarked;
