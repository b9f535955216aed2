package io.shapestream.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** What one command did. */
record Run(int code, String out, String err) {
    static Run of(Object... arguments) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        int code = ShapeStream.run(out, err, words(arguments));
        return new Run(code, out.toString(UTF_8), err.toString(UTF_8));
    }

    static String[] words(Object... arguments) {
        return Arrays.stream(arguments).map(Object::toString).toArray(String[]::new);
    }

    List<JsonNode> results() throws IOException {
        List<JsonNode> results = new ArrayList<>();
        for (String line : out.lines().toList()) {
            results.add(new ObjectMapper().readTree(line));
        }
        return results;
    }

    /** One field of every result. */
    List<String> each(String field) throws IOException {
        return results().stream().map(result -> result.path(field).asText()).toList();
    }
}
