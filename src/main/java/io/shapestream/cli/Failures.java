package io.shapestream.cli;

import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.nio.file.NotDirectoryException;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutionException;
import picocli.CommandLine;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.UnmatchedArgumentException;

/**
 * Turns what a command threw into a line on standard error and an exit code. A checked exception is a fault of the
 * input or the surroundings and gets its message alone; an unchecked one is our own fault and gets its stack trace.
 */
record Failures(PrintWriter err) {
    /** The exit code when some input failed. */
    static final int INPUT_FAILED = 1;

    static final String PREFIX = "shapestream: ";

    int wrongUsage(ParameterException mistake) {
        // Picocli wraps a converter's exception in Java's own words.
        report(describe(mistake.getCause() instanceof UsageException ours ? ours : mistake)
                .replaceFirst("is not a double$", "is not a number")
                .replaceFirst("is not (an int|a long)$", "is not a whole number"));
        if (mistake instanceof UnmatchedArgumentException unmatched) {
            List<String> near = unmatched.getSuggestions();
            if (!near.isEmpty()) {
                err.println("Did you mean " + String.join(" or ", near.subList(0, Math.min(3, near.size()))) + "?");
            }
        }
        return pointToHelp(mistake.getCommandLine());
    }

    int of(Throwable thrown, CommandLine command, boolean verbose) {
        if (thrown instanceof StrictOutput.Failed output) {
            return output.readerLeft() ? ExitCode.OK : report(String.valueOf(output.getMessage()));
        }
        Throwable cause = unwrapped(thrown);
        if (cause instanceof UsageException || cause instanceof InvalidPathException) {
            report(describe(cause));
            return pointToHelp(command);
        }
        boolean ours =
                cause instanceof RuntimeException || (cause instanceof Error && !(cause instanceof OutOfMemoryError));
        report(ours ? "internal error; please report it with the lines below" : describe(cause));
        if (ours || verbose) {
            cause.printStackTrace(err);
        }
        return INPUT_FAILED;
    }

    /** Prints one error and returns {@link #INPUT_FAILED}. */
    int report(String message) {
        err.println(PREFIX + message);
        return INPUT_FAILED;
    }

    /** The cause in words. The file system's exceptions carry only a path, and leave the cause to their type. */
    static String describe(Throwable thrown) {
        Throwable cause = unwrapped(thrown);
        if (cause instanceof OutOfMemoryError) {
            return "out of memory at " + (Runtime.getRuntime().maxMemory() >> 20)
                    + " MB; allow more with JAVA_OPTS=-Xmx4g, or use fewer --threads";
        }
        if (cause instanceof FileSystemException problem && problem.getReason() == null) {
            return problem.getFile() + ": " + reasonFor(problem);
        }
        return Objects.requireNonNullElse(cause.getMessage(), cause.toString());
    }

    /** The cause in words that name the input, once. */
    static String describe(String input, Throwable thrown) {
        String cause = describe(thrown);
        return cause.startsWith(input + ":") ? cause : input + ": " + cause;
    }

    private static String reasonFor(FileSystemException problem) {
        if (problem instanceof NoSuchFileException) {
            return "no such file or folder; check the path";
        }
        if (problem instanceof AccessDeniedException) {
            return "permission denied; check its owner and mode";
        }
        if (problem instanceof NotDirectoryException || problem instanceof FileAlreadyExistsException) {
            return "a file is in the way of a folder; choose another path";
        }
        return problem.getClass().getSimpleName();
    }

    private static Throwable unwrapped(Throwable thrown) {
        boolean wrapper = thrown instanceof UncheckedIOException
                || thrown instanceof ExecutionException
                || thrown instanceof CompletionException
                || thrown instanceof CommandLine.ExecutionException;
        Throwable cause = thrown.getCause();
        return wrapper && cause != null ? unwrapped(cause) : thrown;
    }

    private int pointToHelp(CommandLine command) {
        err.println("Run '" + command.getCommandSpec().qualifiedName() + " --help' for options and examples.");
        return ExitCode.USAGE;
    }
}
