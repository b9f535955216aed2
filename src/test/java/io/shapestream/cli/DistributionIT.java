package io.shapestream.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.shapestream.simd.Kernels;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Unpacks the zip under a name with a space and runs it from a shell with no locale, as a container would. */
@DisabledOnOs(OS.WINDOWS)
class DistributionIT {
    @TempDir
    static Path folder;

    @BeforeAll
    static void unpack() throws IOException {
        Path home = folder.resolve("my tools");
        try (ZipFile zip = new ZipFile(System.getProperty("shapestream.zip"))) {
            for (ZipEntry entry : Collections.list(zip.entries())) {
                Path file =
                        home.resolve(entry.getName().substring(entry.getName().indexOf('/') + 1));
                if (!entry.isDirectory()) {
                    Files.createDirectories(file.getParent());
                    try (InputStream in = zip.getInputStream(entry)) {
                        Files.copy(in, file);
                    }
                }
            }
        }
        assertThat(home.resolve("bin/shapestream").toFile().setExecutable(true)).isTrue();
        Files.createSymbolicLink(folder.resolve("shapestream"), Path.of("my tools/bin/shapestream"));
        Hooks.picture(folder.resolve("hook.jpg"));
    }

    @Test
    void holdsBothLaunchersAndTheLicence() {
        for (String name : List.of("bin/shapestream.cmd", "LICENSE", "NOTICE")) {
            assertThat(folder.resolve("my tools").resolve(name)).isNotEmptyFile();
        }
    }

    @Test
    void choosesTheSameKernelsAsAJavaWithTheVectorApiAndSaysNothingElse() throws Exception {
        Run run = shell("./shapestream --version");

        assertThat(run.err()).isEmpty();
        assertThat(run.out())
                .containsPattern("shapestream \\d")
                .contains(Kernels.get().description());
    }

    @Test
    void detectUsesTheVectorApiForManyImagesButNotForOne() throws Exception {
        Run one = shell("./shapestream detect -v --model swan hook.jpg");
        Run many = shell("./shapestream detect -v --model swan $(yes hook.jpg | head -n 9)");

        assertThat(one.err()).contains("Kernels: plain");
        assertThat(many.err()).contains("Kernels: " + Kernels.get().description());
    }

    @Test
    void detectsInAFileWithAnAccentInItsName() throws Exception {
        Run run = shell("""
                name=$(printf 'caf\\303\\251 1.jpg'); cp hook.jpg "$name"
                ./shapestream detect "$name"; code=$?; rm "$name"; exit $code
                """);

        assertThat(run.code()).isZero();
        assertThat(run.err()).isEmpty();
        assertThat(run.each("id")).containsExactly("café 1.jpg");
    }

    @Test
    void aClosedPipeIsQuiet() throws Exception {
        Run run = shell("./shapestream detect --model swan $(yes hook.jpg | head -n 2000) | head -n 1");

        assertThat(run.err()).isEmpty();
        assertThat(run.each("status")).containsExactly("ok");
    }

    @Test
    void javaOptsMayChooseAnotherCollectorAndHeap() throws Exception {
        Run run =
                shell("JAVA_OPTS='-XX:+UseSerialGC -Xmx128m -XX:+PrintCommandLineFlags' ./shapestream detect hook.jpg");

        assertThat(run.code()).isZero();
        assertThat(run.out() + run.err()).contains("-XX:MaxHeapSize=134217728");
    }

    @Test
    void missingContourWeightsEndTheCommandAtOnce() throws Exception {
        Run run = shell("JAVA_OPTS=-Dshapestream.contour.weights=lost.weights ./shapestream detect hook.jpg");

        assertThat(run.code()).isEqualTo(1);
        assertThat(run.out()).isEmpty();
        assertThat(run.err()).contains("lost.weights").hasLineCount(1);
    }

    @Test
    void aWrongJavaHomeIsNamed() throws Exception {
        Run run = shell("JAVA_HOME=/no/jdk ./shapestream --version");

        assertThat(run.code()).isEqualTo(1);
        assertThat(run.err()).contains("no java in /no/jdk");
    }

    @Test
    void laterRunsLoadTheirClassesFromTheArchiveThatTheFirstMade() throws Exception {
        String detect = "XDG_CACHE_HOME=\"$PWD/cache\" ./shapestream detect hook.jpg";
        shell(detect);
        await().atMost(Duration.ofMinutes(2)).ignoreExceptions().until(() -> {
            try (Stream<Path> files = Files.walk(folder.resolve("cache"))) {
                return files.map(Path::toString)
                        .filter(name -> name.contains(".jsa"))
                        .map(name -> name.endsWith(".jsa"))
                        .toList()
                        .equals(List.of(true));
            }
        });

        shell("JAVA_OPTS=-Xlog:class+load:file=loaded.log " + detect);

        assertThat(Files.readString(folder.resolve("loaded.log")))
                .contains("java.awt.image.Raster source: shared objects");
    }

    @Test
    void aVideoGivesAResultAndAPictureForEachFrame() throws Exception {
        assumeTrue(System.getenv("CI") != null || shell("command -v ffmpeg").code() == 0, "ffmpeg is not installed");

        Run run = shell("""
                ffmpeg -v error -loop 1 -i hook.jpg -frames:v 3 -c:v mjpeg belt.avi
                echo damaged > bad.mp4
                ./shapestream detect --model swan --draw drawn belt.avi bad.mp4 hook.jpg
                """);

        assertThat(run.code()).isEqualTo(1);
        assertThat(run.each("frameId")).containsExactly("0", "1", "2", "null", "null");
        assertThat(run.each("status")).containsExactly("ok", "ok", "ok", "failed", "ok");
        assertThat(folder.resolve("drawn/belt.frames/000002.jpg")).isNotEmptyFile();
    }

    private static Run shell(String script) throws IOException, InterruptedException {
        Path out = folder.resolve("stdout");
        Path err = folder.resolve("stderr");
        ProcessBuilder builder = new ProcessBuilder("sh", "-c", script)
                .directory(folder.toFile())
                .redirectOutput(out.toFile())
                .redirectError(err.toFile());
        Map<String, String> environment = builder.environment();
        environment.keySet().retainAll(List.of("PATH"));
        environment.put("JAVA_HOME", System.getProperty("java.home"));
        Process process = builder.start();
        try {
            assertThat(process.waitFor(2, TimeUnit.MINUTES))
                    .as("the command ended")
                    .isTrue();
        } finally {
            process.descendants().forEach(ProcessHandle::destroy);
            process.destroy();
        }
        return new Run(process.exitValue(), Files.readString(out), Files.readString(err));
    }
}
