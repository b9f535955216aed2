/** The fourth stage: a spatial pyramid and an SVM score and refine each region, and the outline is fitted. */
@NullMarked
package io.shapestream.verification;

import org.jspecify.annotations.NullMarked;
