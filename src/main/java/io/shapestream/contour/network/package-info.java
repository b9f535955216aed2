/** The small convolutional network that gives each pixel a boundary probability, and its training. */
@NullMarked
package io.shapestream.contour.network;

import org.jspecify.annotations.NullMarked;
