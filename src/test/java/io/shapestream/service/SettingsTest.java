package io.shapestream.service;

import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.shapestream.detection.SearchOptions;
import io.shapestream.geometry.Box;
import io.shapestream.pipeline.Mode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SettingsTest {
    private static final Path SHIPPED = Path.of("config", "shapestream.yaml");

    @TempDir
    Path folder;

    @Test
    void theShippedFileHoldsTheDefaults() throws IOException {
        assertThat(Settings.load(SHIPPED, Map.of(), Map.of())).isEqualTo(Settings.load(null, Map.of(), Map.of()));
    }

    @Test
    void theShippedFileShowsEveryKeyAndItsExamplesAreValid() throws IOException {
        String uncommented = Files.readString(SHIPPED).replaceAll("(?m)^( *)# ( *[a-z][\\w.]*:(?: |$))", "$1$2");
        Path file = Files.writeString(folder.resolve("all.yaml"), uncommented);

        assertThat(SettingsFile.read(file).keySet()).containsAll(SettingKeys.ALL);
        assertThat(Settings.load(file, Map.of(), Map.of()).broker()).isNull();
    }

    @Test
    void flagsOverrideTheEnvironmentWhichOverridesTheFile() throws IOException {
        Path file = write("mode: live\nhttp: {port: 1}\nsearch: {minScore: 0.1, rotation: 10}");
        Map<String, String> environment = Map.of("SHAPESTREAM_HTTP_PORT", "2", "SHAPESTREAM_SEARCH_MIN_SCORE", "0.2");

        Settings settings = Settings.load(file, environment, Map.of("http.port", 3));

        assertThat(settings.mode()).isEqualTo(Mode.LIVE);
        assertThat(settings.http().port()).isEqualTo(3);
        assertThat(settings.search().defaults())
                .isEqualTo(SearchOptions.DEFAULTS.withMinScore(0.2).withRotation(10));
    }

    @Test
    void aCameraChangesOnlyTheOptionsThatItNames() throws IOException {
        Settings settings = load("""
                search: {minScore: 0.3}
                cameras:
                  10.0.0.7: &turned {rotation: 180, mirror: yes}
                  no: {<<: *turned, rotation: 5, region: [1, 2, 30, 40]}
                """);

        SearchOptions mirrored = SearchOptions.DEFAULTS.withMinScore(0.3).withMirror(true);
        assertThat(settings.search().of("10.0.0.7")).isEqualTo(mirrored.withRotation(180));
        assertThat(settings.search().of("no"))
                .isEqualTo(mirrored.withRotation(5).withRegion(new Box(1, 2, 30, 40)));
        assertThat(settings.search().of("other").mirror()).isFalse();
    }

    @Test
    void kafkasOwnSettingsPassThroughAndSecretsStayOutOfTheText() throws IOException {
        Settings settings = Settings.load(
                write("http.token: 007\nkafka.client: {ssl.key.password: hunter2, my.plugin.option: [a, b]}"),
                Map.of("SHAPESTREAM_KAFKA_CONSUMER_SESSION_TIMEOUT_MS", "9000"),
                Map.of());

        assertThat(settings.kafka().client()).containsEntry("my.plugin.option", "a,b");
        assertThat(settings.kafka().consumer()).containsEntry("session.timeout.ms", "9000");
        assertThat(settings.http().token()).isEqualTo("007");
        assertThat(settings.toString()).doesNotContain("hunter2", "token=");
    }

    @Test
    void pathsInAFileStartFromItsFolder() throws IOException {
        assertThat(load("models: [mug, hook.shape]").models())
                .containsExactly("mug", folder.resolve("hook.shape").toString());
    }

    @Test
    void aFileSavedOnWindowsReadsTheSame() throws IOException {
        Path file = Files.writeString(folder.resolve("wide.yaml"), "---\r\nmode: Live \r\nhttp:\r\n", UTF_16);

        assertThat(Settings.load(file, Map.of(), Map.of())).isEqualTo(load("mode: live"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            search: {min_score: 1}                     | line 1: unknown setting search.min_score; did you mean search.minScore?
            rotation: 90                               | did you mean search.rotation?
            kafka: localhost:9092                      | did you mean kafka.bootstrap?
            kafka: {security.protocol: SSL}            | did you mean kafka.client.security.protocol?
            kafka.consumer.sesion.timeout.ms: 1        | did you mean kafka.consumer.session.timeout.ms?
            cameras: {dock: {rotaton: 1}}              | did you mean cameras.dock.rotation?
            cameras: {dock: {search: {rotation: 1}}}   | did you mean cameras.dock.rotation?
            kafka.consumer.enable.auto.commit: true    | cannot be set
            {mode: live, mode: lossless}               | mode is set twice
            mode: fast                                 | must be lossless or live, not 'fast'
            search.minScore: 0,7                       | with a point for decimals
            search.minScore: 70                        | from 0 to 1
            http.port: 80.5                            | a whole number
            http.host: 0.0.0.0                         | a token is required
            http.token: ${TOKEN}                       | set the variable SHAPESTREAM_HTTP_TOKEN
            kafka.bootstrap: localhost                 | give HOST:PORT
            &loop {a: *loop}                           | nested too deeply
            mode:live                                  | a space after the colon
            """)
    void aMistakeIsNamedWithItsRemedy(String yaml, String message) {
        assertThatThrownBy(() -> load(yaml))
                .isInstanceOf(SettingsException.class)
                .hasMessageContaining(message);
    }

    @ParameterizedTest
    @ValueSource(strings = {"token: \"hunter2", "token: *hunter2", "token: !hunter2", "token: hunter2: x"})
    void aSyntaxErrorDoesNotQuoteTheLine(String line) {
        assertThatThrownBy(() -> load("http:\n  " + line))
                .hasMessageContaining("line 2")
                .hasMessageNotContaining("hunter2");
    }

    @Test
    void aMisspeltVariableIsAnErrorButThoseOfKubernetesAreNot() throws IOException {
        assertThatThrownBy(() -> Settings.load(null, Map.of("SHAPESTREAM_SEARCH_MINSCORE", "1"), Map.of()))
                .hasMessageContaining("did you mean SHAPESTREAM_SEARCH_MIN_SCORE?");
        Map<String, String> links =
                Map.of("SHAPESTREAM_HTTP_PORT", "tcp://10.0.0.1:80", "SHAPESTREAM_SERVICE_HOST", "x");
        assertThat(Settings.load(null, links, Map.of()).http().port()).isEqualTo(8080);
    }

    private Path write(String yaml) throws IOException {
        return Files.writeString(folder.resolve("settings.yaml"), yaml);
    }

    private Settings load(String yaml) throws IOException {
        return Settings.load(write(yaml), Map.of(), Map.of());
    }
}
