/** Decoded pictures and float planes, and the one decoder that every interface shares. */
@NullMarked
package io.shapestream.image;

import org.jspecify.annotations.NullMarked;
