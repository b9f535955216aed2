/** Boxes, poses and curves. Pixel (i, j) covers i..i+1 by j..j+1; y points down, so angles turn clockwise. */
@NullMarked
package io.shapestream.geometry;

import org.jspecify.annotations.NullMarked;
