/**
 * The command line: one class a command. Results go to standard output, and everything else to standard error. A
 * command reports a user's mistake by throwing, and {@link io.shapestream.cli.Failures} words it.
 */
@NullMarked
package io.shapestream.cli;

import org.jspecify.annotations.NullMarked;
