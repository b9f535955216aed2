package io.shapestream.service;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.dataformat.yaml.YAMLMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** No test starts a container, so these keep the files in docker/ in step with the settings. */
class ContainerFilesTest {
    private static final Path DOCKER = Path.of("docker");

    @ParameterizedTest
    @ValueSource(strings = {"Dockerfile", "compose.yaml", "kubernetes.yaml"})
    void everyVariableIsASetting(String file) throws IOException {
        List<String> variables = Pattern.compile(SettingKeys.VARIABLE_PREFIX + "\\w+")
                .matcher(Files.readString(DOCKER.resolve(file)))
                .results()
                .map(MatchResult::group)
                .toList();

        assertThat(variables)
                .isNotEmpty()
                .isSubsetOf(SettingKeys.ALL.stream().map(SettingKeys::variable).toList());
    }

    @Test
    void kubernetesScalesOnTheGroupAndTopicThatNodesUse() throws IOException {
        Settings defaults = Settings.load(null, Map.of(), Map.of());
        List<JsonNode> objects = new YAMLMapper()
                .readerFor(JsonNode.class)
                .<JsonNode>readValues(DOCKER.resolve("kubernetes.yaml").toFile())
                .readAll();
        JsonNode scaler = objects.get(objects.size() - 1).path("spec");

        assertThat(scaler.findValuesAsText("consumerGroup"))
                .containsExactly(defaults.kafka().group());
        assertThat(scaler.findValuesAsText("topic"))
                .containsExactly(defaults.kafka().topics().frames());
        assertThat(scaler.path("maxReplicaCount").asInt())
                .isEqualTo(defaults.kafka().partitions());
        assertThat(objects.get(0).findPath("containerPort").asInt())
                .isEqualTo(defaults.http().port());
    }
}
