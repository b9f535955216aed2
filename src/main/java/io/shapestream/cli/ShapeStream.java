package io.shapestream.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.shapestream.contour.network.BoundaryNetwork;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Help.Ansi;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.RunLast;
import picocli.CommandLine.ScopeType;

/** The entry point, and the list of commands. */
@Command(
        name = "shapestream",
        description = "Learns an object's shape from a few examples and finds it in images, on a CPU.",
        synopsisSubcommandLabel = "COMMAND",
        versionProvider = Version.class,
        footerHeading = "%nExamples:%n",
        footer = {
            "  shapestream demo",
            "  shapestream train --drawing hook.png --class hook --out hook.shape",
            "  shapestream detect --model hook.shape --rotation 180 photos/",
            "",
            "Exit codes: 0 done, 1 some input failed, 2 wrong usage."
        })
public final class ShapeStream {
    private static final Map<String, Class<?>> COMMANDS = new LinkedHashMap<>();

    static {
        // Teaching
        COMMANDS.put("train", TrainCommand.class);
        COMMANDS.put("inspect", InspectCommand.class);

        // Finding
        COMMANDS.put("detect", DetectCommand.class);
        COMMANDS.put("eval", EvalCommand.class);
        COMMANDS.put("contours", ContoursCommand.class);

        // Streaming
        COMMANDS.put("serve", ServeCommand.class);
        COMMANDS.put("publish", PublishCommand.class);

        // Showing
        COMMANDS.put("demo", DemoCommand.class);
        COMMANDS.put("send", SendCommand.class);

        // Reproducing the built-in weights
        COMMANDS.put("train-background", TrainBackgroundCommand.class);
        COMMANDS.put("train-contours", TrainContoursCommand.class);

        // Reproducing the published figures
        COMMANDS.put("figures", FiguresCommand.class);

        // The shell
        COMMANDS.put("completion", CompletionCommand.class);
    }

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            scope = ScopeType.INHERIT,
            order = 1000,
            description = "Show this help.")
    boolean help;

    @Option(
            names = {"-V", "--version"},
            versionHelp = true,
            description = "Show the version.")
    boolean version;

    @Option(
            names = {"-v", "--verbose"},
            scope = ScopeType.INHERIT,
            order = 999,
            description = "Log more, and show where an error arose.")
    boolean verbose;

    private ShapeStream() {}

    public static void main(String[] args) {
        System.setProperty("java.awt.headless", "true");
        // Registering converters for java.sql and java.time loads both, which costs every command its start-up time.
        System.setProperty("picocli.converters.excludes", "java.sql.*,java.time.*");
        System.setProperty("picocli.disable.closures", "true");
        // The embedded broker probes for Log4j, which we do not ship, and Log4j would log that as an error.
        System.setProperty("log4j2.loggerContextFactory", "org.apache.logging.log4j.simple.SimpleLoggerContextFactory");
        System.exit(run(new FileOutputStream(FileDescriptor.out), System.err, args));
    }

    /** Runs one command to its end and returns the exit code. Both streams get UTF-8. */
    public static int run(OutputStream out, OutputStream err, String... args) {
        if (args.length > 0 && args[0].equals("help")) {
            return args.length == 1 ? run(out, err, "--help") : run(out, err, args[1], "--help");
        }
        ShapeStream root = new ShapeStream();
        CommandLine line = new CommandLine(root);
        for (String name : commandsNeededFor(args)) {
            line.addSubcommand(name, COMMANDS.get(name));
        }
        for (CommandLine command : line.getSubcommands().values()) {
            command.getCommandSpec().usageMessage().sortOptions(false).abbreviateSynopsis(true);
        }
        Failures failures = new Failures(new PrintWriter(err, true, UTF_8));
        line.setOut(new PrintWriter(new StrictOutput(out), true, UTF_8))
                .setErr(failures.err())
                .setColorScheme(CommandLine.Help.defaultColorScheme(Ansi.OFF))
                .setUsageHelpWidth(100)
                .setUsageHelpLongOptionsMaxWidth(28)
                .setExpandAtFiles(false) // a file's name may start with @
                .setCaseInsensitiveEnumValuesAllowed(true)
                .registerConverter(Path.class, Inputs::path)
                .setParameterExceptionHandler((mistake, ignored) -> failures.wrongUsage(mistake))
                .setExecutionExceptionHandler((thrown, command, ignored) -> failures.of(thrown, command, root.verbose))
                .setExecutionStrategy(parsed -> root.execute(parsed, failures));
        return line.execute(args);
    }

    /** Picocli studies each command that it is given, so a run that names its command gets only that one. */
    private static Iterable<String> commandsNeededFor(String[] args) {
        boolean named = args.length > 0 && COMMANDS.containsKey(args[0]);
        return named && !args[0].equals("completion") ? List.of(args[0]) : COMMANDS.keySet();
    }

    private int execute(ParseResult parsed, Failures failures) {
        CommandLine line = parsed.commandSpec().commandLine();
        if (!parsed.hasSubcommand() && !help && !version) {
            line.usage(line.getErr());
            return CommandLine.ExitCode.USAGE;
        }
        String command =
                parsed.hasSubcommand() ? parsed.subcommand().commandSpec().name() : "";
        Logs.configure(command, verbose);
        if (!command.equals("detect")) { // which first looks at how much it has to do
            VectorModule.load();
        }
        try {
            if (System.getProperty(BoundaryNetwork.WEIGHTS_PROPERTY) != null) {
                // Bad weights must end the command now, and not fail every frame.
                VectorModule.load();
                BoundaryNetwork.builtIn();
            }
            int code = new RunLast().execute(parsed);
            line.getOut().flush();
            return code;
        } catch (UncheckedIOException | OutOfMemoryError thrown) {
            return failures.of(thrown, line, verbose);
        }
    }
}
