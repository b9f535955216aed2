package io.shapestream.web;

import static org.assertj.core.api.Assertions.assertThat;

import io.vertx.core.json.JsonObject;
import io.vertx.json.schema.Draft;
import io.vertx.json.schema.JsonSchema;
import io.vertx.json.schema.JsonSchemaOptions;
import io.vertx.json.schema.OutputFormat;
import io.vertx.json.schema.OutputUnit;
import io.vertx.json.schema.Validator;
import java.net.URI;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.TreeSet;

/** Holds real answers against the OpenAPI file, and remembers which operations it has seen succeed. */
final class Contract {

    private final JsonObject api;
    private final Set<String> succeeded = new TreeSet<>();

    Contract(JsonObject api) {
        this.api = api;
        forbidUndescribedFields(api);
    }

    /** Fails unless the file gives this operation this status, with this media type and this form. */
    void check(String method, String address, Client.Answer answer) {
        String path = api.getJsonObject("paths").fieldNames().stream()
                .filter(template -> URI.create(address).getRawPath().matches(template.replaceAll("\\{\\w+}", "[^/]+")))
                .findFirst()
                .orElseThrow();
        JsonObject response = operation(path, method).getJsonObject("responses").getJsonObject("" + answer.status());
        assertThat(response)
                .as("%s %s answering %d", method, path, answer.status())
                .isNotNull();
        JsonObject content = resolved(response).getJsonObject("content");
        if (content == null) {
            assertThat(answer.bytes()).isEmpty();
        } else {
            String type = answer.header("Content-Type").replaceFirst(";.*", "");
            assertThat(content.fieldNames()).containsExactly(type);
            if (type.equals("application/json")) {
                validate(content.getJsonObject(type).getJsonObject("schema"), answer.json());
            }
        }
        if (answer.status() < 300) {
            succeeded.add(method + " " + path);
        }
    }

    void checkFeedMessage(JsonObject message) {
        validate(JsonObject.of("$ref", "#/components/schemas/Result"), message);
        succeeded.add("GET /api/v1/feed");
    }

    List<String> operationsNeverSeen() {
        JsonObject paths = api.getJsonObject("paths");
        return paths.fieldNames().stream()
                .flatMap(path -> paths.getJsonObject(path).fieldNames().stream()
                        .map(method -> method.toUpperCase(Locale.ROOT) + " " + path))
                .filter(operation -> !succeeded.contains(operation))
                .toList();
    }

    private JsonObject operation(String path, String method) {
        return api.getJsonObject("paths").getJsonObject(path).getJsonObject(method.toLowerCase(Locale.ROOT));
    }

    private JsonObject resolved(JsonObject response) {
        String reference = response.getString("$ref");
        return reference == null
                ? response
                : api.getJsonObject("components")
                        .getJsonObject("responses")
                        .getJsonObject(reference.replaceFirst(".*/", ""));
    }

    private void validate(JsonObject schema, JsonObject value) {
        JsonObject whole =
                schema.copy().put("$defs", api.getJsonObject("components").getJsonObject("schemas"));
        OutputUnit outcome = Validator.create(
                        JsonSchema.of(new JsonObject(whole.encode().replace("#/components/schemas/", "#/$defs/"))),
                        new JsonSchemaOptions()
                                .setDraft(Draft.DRAFT202012)
                                .setBaseUri("app://shapestream")
                                .setOutputFormat(OutputFormat.Basic))
                .validate(value);
        assertThat(outcome.getValid())
                .as(() -> String.valueOf(outcome.getErrors()))
                .isTrue();
    }

    /** The published file lets later releases add fields. Here, a field that it lacks is a fault. */
    private static void forbidUndescribedFields(Object node) {
        if (node instanceof JsonObject object) {
            object.forEach(entry -> forbidUndescribedFields(entry.getValue()));
            if (object.containsKey("properties")) {
                object.put("additionalProperties", false);
            }
        }
    }
}
