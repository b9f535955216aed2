/**
 * Hot loops over primitive arrays, each written plainly and on the Vector API. No other package touches that API, and
 * the classes that do are loaded only if {@link io.shapestream.simd.Kernels#vectorised()} says so.
 * All of them use the preferred vector width: on JDK 17 a second width in one process makes every kernel allocate.
 */
@NullMarked
package io.shapestream.simd;

import org.jspecify.annotations.NullMarked;
