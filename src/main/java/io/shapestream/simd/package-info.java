/**
 * Hot loops over primitive arrays, each written plainly and on the Vector API. No other package touches that API, and
 * the classes that do are loaded only if {@link io.shapestream.simd.Kernels#vectorised()} says so.
 */
@NullMarked
package io.shapestream.simd;

import org.jspecify.annotations.NullMarked;
