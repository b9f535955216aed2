package io.shapestream.dataset;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;

/** JSON as COCO and LabelMe files hold it. */
final class Json {
    /** Python writes NaN, and people who edit by hand leave commas. */
    static final ObjectMapper MAPPER = new ObjectMapper(JsonFactory.builder()
            .enable(JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS, JsonReadFeature.ALLOW_TRAILING_COMMA)
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxStringLength(LabelFile.MAX_BYTES)
                    .maxNestingDepth(100)
                    .build())
            .build());

    enum Kind {
        COCO,
        LABELME,
        OTHER,
        DAMAGED
    }

    private Json() {}

    /** Reads no further than the first key that tells. */
    static Kind kindOf(Path file) {
        try (JsonParser parser = MAPPER.createParser(Files.newInputStream(file))) {
            JsonToken first = parser.nextToken();
            if (first != JsonToken.START_OBJECT) {
                return first == null ? Kind.DAMAGED : Kind.OTHER;
            }
            for (String key = parser.nextFieldName(); key != null; key = parser.nextFieldName()) {
                if (key.equals("shapes") || key.equals("annotations")) {
                    return key.equals("shapes") ? Kind.LABELME : Kind.COCO;
                }
                parser.nextToken();
                parser.skipChildren();
            }
            return Kind.OTHER;
        } catch (IOException e) {
            return Kind.DAMAGED;
        }
    }

    static JsonNode tree(Path file) throws DatasetException {
        byte[] bytes = LabelFile.bytes(file, LabelFile.MAX_BYTES);
        try {
            return MAPPER.reader(DeserializationFeature.FAIL_ON_TRAILING_TOKENS).readTree(bytes);
        } catch (IOException e) {
            throw malformed(file, "JSON", e);
        }
    }

    static DatasetException malformed(Path file, String syntax, IOException failure) {
        String where = file.toString();
        String cause = String.valueOf(failure.getMessage());
        if (failure instanceof JsonProcessingException parsing) {
            JsonLocation at = parsing.getLocation();
            where += at == null ? "" : ", line " + at.getLineNr() + ", column " + at.getColumnNr();
            cause = String.valueOf(parsing.getOriginalMessage());
        }
        // A YAML error quotes the file on indented lines, and the end of Jackson's is about its own settings.
        String sentence = cause.lines()
                .filter(line -> !line.isBlank() && !line.startsWith(" "))
                .collect(Collectors.joining(", "));
        String brief =
                sentence.split("\\(start marker|\\(for |: enable `|, from `|\\(bound as|\\(not recognized", 2)[0]
                        .strip();
        return new DatasetException(where + ": not valid " + syntax + ": " + brief, failure);
    }

    /** A number, also one in quotes; NaN for anything else. */
    static double number(JsonNode node) {
        return node.isNumber() || (node.isTextual() && !node.asText().isBlank())
                ? node.asDouble(Double.NaN)
                : Double.NaN;
    }

    /** The numbers of a list, or of a list of pairs. */
    static double[] numbers(JsonNode list) {
        DoubleStream.Builder numbers = DoubleStream.builder();
        for (JsonNode item : list) {
            if (item.isArray() && item.size() == 2) {
                numbers.add(number(item.get(0))).add(number(item.get(1)));
            } else {
                numbers.add(number(item));
            }
        }
        return numbers.build().toArray();
    }

    /** True for true, 1, and either in quotes. */
    static boolean flag(JsonNode node) {
        return node.asText().strip().equalsIgnoreCase("true") || number(node) == 1;
    }
}
