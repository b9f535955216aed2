package io.shapestream.video;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Finds the outside programs that some tests need. */
public final class Programs {

    private Programs() {}

    /** The first of these names on the PATH. Without any, the test is skipped, or fails where CI is set. */
    public static Path require(String... names) {
        Optional<Path> found = Arrays.stream(names)
                .flatMap(name -> Arrays.stream(System.getenv("PATH").split(File.pathSeparator, -1))
                        .flatMap(folder -> Stream.of(Path.of(folder, name), Path.of(folder, name + ".exe"))))
                .filter(Files::isExecutable)
                .findFirst();
        assumeTrue(found.isPresent() || System.getenv("CI") != null, names[0] + " is not installed");
        return found.orElseThrow(() -> new AssertionError(names[0] + " is not installed"));
    }

    /** Writes a test pattern of 160x120 pixels at ten frames a second; {@code options} apply to the output. */
    public static Path video(Path file, int frames, String... options) throws IOException, InterruptedException {
        List<String> command = new ArrayList<>(List.of(require("ffmpeg").toString(), "-v", "error", "-nostdin"));
        command.addAll(List.of("-f", "lavfi", "-i", "testsrc=size=160x120:rate=10", "-frames:v", "" + frames));
        command.addAll(List.of(options));
        command.add("file:" + file);
        Process ffmpeg = new ProcessBuilder(command).redirectErrorStream(true).start();
        String output = new String(ffmpeg.getInputStream().readAllBytes(), UTF_8);
        assertThat(ffmpeg.waitFor()).as(output).isZero();
        return file;
    }
}
