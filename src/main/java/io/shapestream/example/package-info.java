/** Turns one drawing, one photo or an annotation's polygons into clean curves that a class can be learned from. */
@NullMarked
package io.shapestream.example;

import org.jspecify.annotations.NullMarked;
