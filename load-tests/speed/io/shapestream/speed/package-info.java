/** The speed report, which times the product beside dlib, and the JMH benchmarks of the kernels. */
@NullMarked
package io.shapestream.speed;

import org.jspecify.annotations.NullMarked;
