package io.shapestream.speed;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** dlib with five classes, in a process that shares this one's core and works only when asked. */
final class Dlib implements AutoCloseable {
    private final Process process;
    private final BufferedReader answers;

    Dlib(String python, Path root, List<Path> frames) throws IOException {
        String script = root.resolve("load-tests/speed/dlib_peer.py").toString();
        List<String> command = new ArrayList<>(
                List.of(python, script, "time", root.resolve("target/speed").toString()));
        frames.forEach(frame -> command.add(frame.toString()));
        process = new ProcessBuilder(command)
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        answers = process.inputReader(UTF_8);
    }

    /** Searches every frame once, decoding included, and returns milliseconds a frame. */
    double round() throws IOException {
        process.getOutputStream().write('\n');
        process.getOutputStream().flush();
        String answer = answers.readLine();
        if (answer == null) {
            throw new IOException("dlib stopped; its own message is above");
        }
        return Double.parseDouble(answer);
    }

    @Override
    public void close() {
        process.destroy();
    }
}
