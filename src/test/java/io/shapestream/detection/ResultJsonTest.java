package io.shapestream.detection;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.shapestream.detection.FrameResult.Origin;
import io.shapestream.geometry.Box;
import io.shapestream.geometry.Polyline;
import java.io.IOException;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;

class ResultJsonTest {
    private static final Origin ORIGIN = new Origin("f-3-7", "quai \"é\"\n", null, Instant.EPOCH);
    private static final Detection MUG =
            new Detection("mug", 0.97, new Box(2, 3.5, 40, 30), -3.2, 1.08, true, List.of(Polyline.of(1, 2, 3.25f, 4)));
    private static final FrameResult OK =
            FrameResult.ok(ORIGIN, "n", new Findings(64, 48, List.of(MUG), false, "abc", new StageTimes(1, 2, 3, 4.5)));

    /** Records like this one stay on brokers, so later releases must go on reading it. */
    private static final String STORED = """
            {"id":"f-3-7","camera":"quai \\"é\\"\\n","frameId":null,"timestamp":"1970-01-01T00:00:00.000Z","node":"n",\
            "status":"ok","width":64,"height":48,"detections":[{"class":"mug","score":0.97,\
            "box":{"x":2.0,"y":3.5,"width":40.0,"height":30.0},"angle":-3.2,"scale":1.08,"mirrored":true,\
            "outline":[[[1.0,2.0],[3.25,4.0]]]}],"truncated":false,"model":"abc",\
            "stageMillis":{"contours":1.0,"encoding":2.0,"evidence":3.0,"verification":4.5},"version":1}""";

    @Test
    void writesTheDocumentedForm() {
        assertThat(ResultJson.toText(OK)).isEqualTo(STORED);
    }

    @Test
    void readsBackEveryStatus() throws IOException {
        for (FrameResult result :
                List.of(OK, FrameResult.skipped(ORIGIN, "n"), FrameResult.failed(ORIGIN, "n", "no"))) {
            assertThat(ResultJson.read(ResultJson.toBytes(result))).isEqualTo(result);
        }
    }

    @Test
    void skipsTheFieldsOfALaterRelease() throws IOException {
        String later = STORED.replace("{\"", "{\"extra\":{\"a\":[1,{}]},\"");

        assertThat(ResultJson.read(later.getBytes(UTF_8))).isEqualTo(OK);
    }

    @Test
    void refusesAResultThatIsCutAnywhere() {
        byte[] whole = STORED.getBytes(UTF_8);
        for (int length = 0; length < whole.length; length++) {
            byte[] cut = Arrays.copyOf(whole, length);
            assertThatThrownBy(() -> ResultJson.read(cut)).isInstanceOf(IOException.class);
        }
    }
}
