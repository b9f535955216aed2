/** The first stage: a boundary strength for each pixel, thinned and linked into chains. */
@NullMarked
package io.shapestream.contour;

import org.jspecify.annotations.NullMarked;
