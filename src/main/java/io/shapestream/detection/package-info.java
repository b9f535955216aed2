/** The public API for finding shapes: the detector, its options and its results. */
@NullMarked
package io.shapestream.detection;

import org.jspecify.annotations.NullMarked;
