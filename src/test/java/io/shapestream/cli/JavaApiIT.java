package io.shapestream.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Runs the manual's Java snippets as one program, with none of the optional dependencies. */
class JavaApiIT {
    private static final Pattern SNIPPET = Pattern.compile("(?s)```java\n(.*?)```");
    private static final Pattern OPTIONAL = Pattern.compile("vertx|netty|kafka|micrometer|slf4j|picocli");
    private static final List<String> PACKAGES = List.of("detection", "model", "training", "dataset", "image");

    @TempDir
    Path folder;

    @Test
    void theManualsSnippetsCompileAndFindTheHook() throws Exception {
        for (String name : List.of("pond.jpg", "hook.png", "tray.jpg")) {
            Hooks.picture(folder.resolve(name));
        }
        Hooks.labelled(folder);
        String imports = PACKAGES.stream()
                .map(name -> "import io.shapestream." + name + ".*;\n")
                .collect(Collectors.joining());
        String blocks = SNIPPET.matcher(Files.readString(Path.of("docs/java-api.md")))
                .results()
                .map(snippet -> "{\n" + snippet.group(1) + "}\n")
                .collect(Collectors.joining());
        Path program = Files.writeString(folder.resolve("Manual.java"), imports + """
                import java.nio.file.Path;
                import java.util.List;
                class Manual {
                    public static void main(String[] args) throws Exception {
                        Path folder = Path.of(args[0]);
                """ + blocks + "}}");
        String library = Stream.of(System.getProperty("java.class.path").split(File.pathSeparator, -1))
                .filter(entry -> !OPTIONAL.matcher(new File(entry).getName()).find())
                .collect(Collectors.joining(File.pathSeparator));
        Path output = folder.resolve("output");

        Process process = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "--add-modules=jdk.incubator.vector",
                        "-cp",
                        library,
                        program.toString(),
                        folder.toString())
                .redirectErrorStream(true)
                .redirectOutput(output.toFile())
                .start();
        try {
            assertThat(process.waitFor(3, TimeUnit.MINUTES))
                    .as("the program ended")
                    .isTrue();
        } finally {
            process.destroy();
        }

        assertThat(process.exitValue()).as(Files.readString(output)).isZero();
        assertThat(Files.readString(output)).contains("turned by");
        assertThat(folder.resolve("parts.shape")).isNotEmptyFile();
    }
}
