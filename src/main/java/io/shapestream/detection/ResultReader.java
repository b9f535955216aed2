package io.shapestream.detection;

import com.fasterxml.jackson.core.JsonParseException;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import io.shapestream.detection.FrameResult.Origin;
import io.shapestream.detection.FrameResult.Status;
import io.shapestream.geometry.Box;
import io.shapestream.geometry.Polyline;
import java.io.IOException;
import java.time.DateTimeException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Reads what {@link ResultJson} writes. Unknown fields are skipped, so that nodes of two releases share a topic. */
final class ResultReader {
    private final JsonParser json;
    private float[] points = new float[256];

    private ResultReader(JsonParser json) {
        this.json = json;
    }

    static FrameResult read(byte[] bytes) throws IOException {
        try (JsonParser json = ResultJson.FACTORY.createParser(bytes)) {
            json.nextToken();
            return new ResultReader(json).result();
        } catch (IllegalArgumentException | DateTimeException e) {
            throw new IOException("not a result: " + e.getMessage(), e);
        }
    }

    private FrameResult result() throws IOException {
        String id = null;
        String camera = null;
        String frameId = null;
        String timestamp = null;
        String node = null;
        String status = null;
        String error = null;
        String model = null;
        int width = 0;
        int height = 0;
        boolean truncated = false;
        List<Detection> detections = List.of();
        double[] times = new double[4];
        expect(JsonToken.START_OBJECT);
        while (nextField()) {
            switch (json.currentName()) {
                case "id" -> id = text();
                case "camera" -> camera = text();
                case "frameId" -> frameId = text();
                case "timestamp" -> timestamp = text();
                case "node" -> node = text();
                case "status" -> status = text();
                case "error" -> error = text();
                case "model" -> model = text();
                case "width" -> width = json.getIntValue();
                case "height" -> height = json.getIntValue();
                case "truncated" -> truncated = json.getBooleanValue();
                case "detections" -> detections = list(this::detection);
                case "stageMillis" -> times = numbers(List.of("contours", "encoding", "evidence", "verification"));
                default -> json.skipChildren();
            }
        }
        Origin origin = new Origin(present(id, "id"), camera, frameId, Instant.parse(present(timestamp, "timestamp")));
        Status outcome = Status.valueOf(present(status, "status").toUpperCase(Locale.ROOT));
        StageTimes stageTimes = new StageTimes(times[0], times[1], times[2], times[3]);
        Findings findings = outcome == Status.OK
                ? new Findings(width, height, detections, truncated, present(model, "model"), stageTimes)
                : null;
        return new FrameResult(origin, present(node, "node"), outcome, findings, error);
    }

    private Detection detection() throws IOException {
        String className = null;
        double score = 0;
        double[] box = null;
        double angle = 0;
        double scale = 1;
        boolean mirrored = false;
        List<Polyline> outline = List.of();
        expect(JsonToken.START_OBJECT);
        while (nextField()) {
            switch (json.currentName()) {
                case "class" -> className = text();
                case "score" -> score = json.getDoubleValue();
                case "box" -> box = numbers(List.of("x", "y", "width", "height"));
                case "angle" -> angle = json.getDoubleValue();
                case "scale" -> scale = json.getDoubleValue();
                case "mirrored" -> mirrored = json.getBooleanValue();
                case "outline" -> outline = list(this::polyline);
                default -> json.skipChildren();
            }
        }
        double[] sides = present(box, "box");
        Box bounds = new Box(sides[0], sides[1], sides[2], sides[3]);
        return new Detection(present(className, "class"), score, bounds, angle, scale, mirrored, outline);
    }

    private Polyline polyline() throws IOException {
        expect(JsonToken.START_ARRAY);
        int count = 0;
        while (json.nextToken() == JsonToken.START_ARRAY) {
            if (count == points.length) {
                points = Arrays.copyOf(points, 2 * count);
            }
            for (int axis = 0; axis < 2; axis++) {
                json.nextToken();
                points[count++] = json.getFloatValue();
            }
            json.nextToken();
            expect(JsonToken.END_ARRAY);
        }
        expect(JsonToken.END_ARRAY);
        return Polyline.of(Arrays.copyOf(points, count));
    }

    /** The named fields of an object of numbers, in the order of the names. */
    private double[] numbers(List<String> names) throws IOException {
        double[] values = new double[names.size()];
        expect(JsonToken.START_OBJECT);
        while (nextField()) {
            int index = names.indexOf(json.currentName());
            if (index < 0) {
                json.skipChildren();
            } else {
                values[index] = json.getDoubleValue();
            }
        }
        return values;
    }

    private <T> List<T> list(Element<T> element) throws IOException {
        List<T> values = new ArrayList<>();
        expect(JsonToken.START_ARRAY);
        while (json.nextToken() != JsonToken.END_ARRAY) {
            values.add(element.read());
        }
        return values;
    }

    private @Nullable String text() throws IOException {
        if (json.hasToken(JsonToken.VALUE_NULL)) {
            return null;
        }
        expect(JsonToken.VALUE_STRING);
        return json.getText();
    }

    /** Moves to the next field's value; false at the end of the object. */
    private boolean nextField() throws IOException {
        return json.nextFieldName() != null && json.nextToken() != null;
    }

    private void expect(JsonToken token) throws JsonParseException {
        if (!json.hasToken(token)) {
            throw new JsonParseException(json, "not a result: found " + json.currentToken() + " in place of " + token);
        }
    }

    private static <T> T present(@Nullable T value, String field) {
        if (value == null) {
            throw new IllegalArgumentException("it has no \"" + field + "\"");
        }
        return value;
    }

    private interface Element<T> {
        T read() throws IOException;
    }
}
