/** Learned classes and the versioned file that holds them. */
@NullMarked
package io.shapestream.model;

import org.jspecify.annotations.NullMarked;
