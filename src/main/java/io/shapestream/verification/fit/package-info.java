/** Refines a rigid part's pose against the picture's own edges, to far below a pixel. */
@NullMarked
package io.shapestream.verification.fit;

import org.jspecify.annotations.NullMarked;
