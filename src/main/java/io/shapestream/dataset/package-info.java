/** Labelled images, and one reader for each annotation format. */
@NullMarked
package io.shapestream.dataset;

import org.jspecify.annotations.NullMarked;
