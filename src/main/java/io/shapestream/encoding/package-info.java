/** The second stage: chains are cut into fragments at critical points, described and coded. */
@NullMarked
package io.shapestream.encoding;

import org.jspecify.annotations.NullMarked;
