/** Measures a detector against labelled images: scores, a text table, COCO results, an HTML report and the figures. */
@NullMarked
package io.shapestream.evaluation;

import org.jspecify.annotations.NullMarked;
