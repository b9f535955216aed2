/** The third stage: a Bayesian network of parts, and greedy evidence accumulation that proposes regions. */
@NullMarked
package io.shapestream.evidence;

import org.jspecify.annotations.NullMarked;
