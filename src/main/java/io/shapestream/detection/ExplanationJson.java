package io.shapestream.detection;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;

/** An {@link Explanation} as JSON, the same for {@code detect --explain} and the HTTP API. Thread-safe. */
public final class ExplanationJson {

    private ExplanationJson() {}

    /** The result with one more field, {@code explanation}, in UTF-8 and with no line break. */
    public static byte[] toBytes(FrameResult result, Explanation explanation) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream(1 << 16);
        try (JsonGenerator json = ResultJson.FACTORY.createGenerator(bytes)) {
            json.writeStartObject();
            ResultJson.writeFields(result, json);
            json.writeObjectFieldStart("explanation");
            json.writeFieldName("contours");
            ResultJson.writePolylines(explanation.contours(), json);
            writeFragments(explanation.fragments(), json);
            json.writeArrayFieldStart("regions");
            for (Explanation.ExplainedRegion region : explanation.regions()) {
                writeRegion(region, json);
            }
            json.writeEndArray();
            json.writeEndObject();
            json.writeEndObject();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }

    private static void writeFragments(List<Explanation.CodedFragment> fragments, JsonGenerator json)
            throws IOException {
        json.writeArrayFieldStart("fragments");
        for (Explanation.CodedFragment fragment : fragments) {
            json.writeStartObject();
            json.writeNumberField("code", fragment.code());
            json.writeFieldName("curve");
            ResultJson.writePolyline(fragment.curve(), json);
            json.writeEndObject();
        }
        json.writeEndArray();
    }

    private static void writeRegion(Explanation.ExplainedRegion region, JsonGenerator json) throws IOException {
        json.writeStartObject();
        json.writeStringField("class", region.className());
        json.writeFieldName("box");
        ResultJson.writeBox(region.box(), json);
        json.writeNumberField("angle", rounded(region.angle()));
        json.writeNumberField("evidence", rounded(region.evidence()));
        json.writeArrayFieldStart("steps");
        for (Explanation.Step step : region.steps()) {
            json.writeStartObject();
            json.writeNumberField("fragment", step.fragment());
            json.writeNumberField("part", step.part());
            json.writeNumberField("gain", rounded(step.gain()));
            json.writeEndObject();
        }
        json.writeEndArray();
        json.writeNumberField("mapSupport", rounded(region.mapSupport()));
        json.writeNumberField("score", rounded(region.score()));
        json.writeObjectField("detection", region.detection() < 0 ? null : region.detection());
        json.writeEndObject();
    }

    private static double rounded(double value) {
        return Math.round(value * 1e4) / 1e4;
    }
}
