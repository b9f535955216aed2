package io.shapestream.detection;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.StreamWriteFeature;
import io.shapestream.geometry.Box;
import io.shapestream.geometry.Polyline;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeFormatterBuilder;
import java.util.List;
import java.util.Locale;

/**
 * A {@link FrameResult} as one line of JSON. It uses only Jackson's streaming layer, which keeps start-up short.
 * Thread-safe.
 */
public final class ResultJson {
    /** Raised only if a field changes its meaning; readers skip the fields that they do not know. */
    public static final int VERSION = 1;

    static final JsonFactory FACTORY = JsonFactory.builder()
            .enable(StreamWriteFeature.USE_FAST_DOUBLE_WRITER)
            .enable(StreamReadFeature.USE_FAST_DOUBLE_PARSER)
            .build();

    private static final DateTimeFormatter MILLISECONDS =
            new DateTimeFormatterBuilder().appendInstant(3).toFormatter(Locale.ROOT);

    // Steps in a unit. Scores keep six places so that near-certain detections still rank apart.
    private static final double PIXEL = 100;
    private static final double DEGREE = 1000;
    private static final double SCALE = 10_000;
    private static final double SCORE = 1_000_000;
    private static final double MILLISECOND = 100;

    private ResultJson() {}

    /** The result in UTF-8, with no line break. */
    public static byte[] toBytes(FrameResult result) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream(1024);
        try (JsonGenerator json = FACTORY.createGenerator(bytes)) {
            json.writeStartObject();
            writeFields(result, json);
            json.writeEndObject();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }

    public static String toText(FrameResult result) {
        return new String(toBytes(result), StandardCharsets.UTF_8);
    }

    /** Reads a result, or throws if the bytes are not one. */
    public static FrameResult read(byte[] json) throws IOException {
        return ResultReader.read(json);
    }

    /** Writes the result's fields into an open object, so that the caller can add its own, such as an explanation. */
    public static void writeFields(FrameResult result, JsonGenerator json) throws IOException {
        FrameResult.Origin origin = result.origin();
        json.writeStringField("id", origin.id());
        json.writeStringField("camera", origin.camera());
        json.writeStringField("frameId", origin.frameId());
        json.writeStringField("timestamp", MILLISECONDS.format(origin.timestamp()));
        json.writeStringField("node", result.node());
        json.writeStringField("status", result.status().label());
        if (result.error() != null) {
            json.writeStringField("error", result.error());
        }
        Findings findings = result.findings();
        if (findings != null) {
            json.writeNumberField("width", findings.width());
            json.writeNumberField("height", findings.height());
        }
        json.writeArrayFieldStart("detections");
        for (Detection detection : result.detections()) {
            writeDetection(detection, json);
        }
        json.writeEndArray();
        if (findings != null) {
            json.writeBooleanField("truncated", findings.truncated());
            json.writeStringField("model", findings.model());
            writeTimes(findings.times(), json);
        }
        json.writeNumberField("version", VERSION);
    }

    /** Writes {@code {"x", "y", "width", "height"}} as a value. */
    public static void writeBox(Box box, JsonGenerator json) throws IOException {
        json.writeStartObject();
        json.writeNumberField("x", round(box.x(), PIXEL));
        json.writeNumberField("y", round(box.y(), PIXEL));
        json.writeNumberField("width", round(box.width(), PIXEL));
        json.writeNumberField("height", round(box.height(), PIXEL));
        json.writeEndObject();
    }

    /** Writes {@code [[x, y], ...]} as a value. */
    public static void writePolyline(Polyline line, JsonGenerator json) throws IOException {
        json.writeStartArray();
        for (int i = 0; i < line.size(); i++) {
            json.writeStartArray();
            json.writeNumber(round(line.x(i), PIXEL));
            json.writeNumber(round(line.y(i), PIXEL));
            json.writeEndArray();
        }
        json.writeEndArray();
    }

    /** Writes a list of polylines as a value. */
    public static void writePolylines(List<Polyline> lines, JsonGenerator json) throws IOException {
        json.writeStartArray();
        for (Polyline line : lines) {
            writePolyline(line, json);
        }
        json.writeEndArray();
    }

    private static void writeDetection(Detection detection, JsonGenerator json) throws IOException {
        json.writeStartObject();
        json.writeStringField("class", detection.className());
        json.writeNumberField("score", round(detection.score(), SCORE));
        json.writeFieldName("box");
        writeBox(detection.box(), json);
        json.writeNumberField("angle", round(detection.angle(), DEGREE));
        json.writeNumberField("scale", round(detection.scale(), SCALE));
        json.writeBooleanField("mirrored", detection.mirrored());
        json.writeFieldName("outline");
        writePolylines(detection.outline(), json);
        json.writeEndObject();
    }

    private static void writeTimes(StageTimes times, JsonGenerator json) throws IOException {
        json.writeObjectFieldStart("stageMillis");
        json.writeNumberField("contours", round(times.contours(), MILLISECOND));
        json.writeNumberField("encoding", round(times.encoding(), MILLISECOND));
        json.writeNumberField("evidence", round(times.evidence(), MILLISECOND));
        json.writeNumberField("verification", round(times.verification(), MILLISECOND));
        json.writeEndObject();
    }

    private static double round(double value, double steps) {
        return Math.round(value * steps) / steps;
    }
}
