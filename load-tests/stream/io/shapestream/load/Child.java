package io.shapestream.load;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A process that a test started, with its log. */
public final class Child implements AutoCloseable {
    private final Process process;
    private final Path log;

    Child(ProcessBuilder command, Path log) throws IOException {
        this.log = log;
        this.process = command.redirectError(log.toFile()).start();
    }

    /** A JVM on this one's class path. */
    static ProcessBuilder java(List<String> options, Class<?> main, List<String> arguments) {
        List<String> command = new ArrayList<>(List.of(tool("java"), "--add-modules=jdk.incubator.vector"));
        command.addAll(options);
        command.add(main.getName());
        command.addAll(arguments);
        ProcessBuilder builder = new ProcessBuilder(command);
        builder.environment().put("CLASSPATH", System.getProperty("java.class.path"));
        return builder;
    }

    static String tool(String name) {
        return Path.of(System.getProperty("java.home"), "bin", name).toString();
    }

    Process process() {
        return process;
    }

    public String log() throws IOException {
        return Files.readString(log);
    }

    /** Waits for a line of the log, and returns the pattern's first group. */
    String awaitLog(String regex) throws IOException {
        Pattern pattern = Pattern.compile(regex);
        Await.until("'" + regex + "' in " + log, () -> pattern.matcher(log()).find() || !process.isAlive());
        Matcher line = pattern.matcher(log());
        if (!line.find()) {
            throw new IOException("the process ended with " + process.exitValue() + ":\n" + log());
        }
        return line.group(1);
    }

    /** SIGTERM, and waits for the end. */
    public void terminate() throws InterruptedException, IOException {
        process.destroy();
        if (!process.waitFor(Await.PATIENCE.toSeconds(), TimeUnit.SECONDS)) {
            throw new IOException("the process ignored SIGTERM:\n" + log());
        }
    }

    /** SIGSTOP: the process stands still, as in a paused container, until {@link #thaw()}. */
    public void freeze() throws IOException, InterruptedException {
        signal("STOP");
    }

    public void thaw() throws IOException, InterruptedException {
        signal("CONT");
    }

    /** SIGKILL. */
    public void kill() {
        process.destroyForcibly().onExit().join();
    }

    @Override
    public void close() {
        kill();
    }

    private void signal(String name) throws IOException, InterruptedException {
        if (new ProcessBuilder("sh", "-c", "kill -" + name + " " + process.pid())
                        .start()
                        .waitFor()
                != 0) {
            throw new IOException("the process did not get SIG" + name + ":\n" + log());
        }
    }
}
