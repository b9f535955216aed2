/** Pictures of detections, stages and learned classes. Nothing here needs a display or a font. */
@NullMarked
package io.shapestream.render;

import org.jspecify.annotations.NullMarked;
