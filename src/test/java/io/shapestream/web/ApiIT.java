package io.shapestream.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.shapestream.cli.ShapeStream;
import io.shapestream.demo.DemoCamera;
import io.shapestream.image.ImageDecoder;
import io.shapestream.image.ImageSize;
import io.shapestream.image.Picture;
import io.shapestream.image.Pictures;
import io.shapestream.service.Service;
import io.shapestream.service.Settings;
import io.shapestream.video.Programs;
import io.vertx.core.json.JsonArray;
import io.vertx.core.json.JsonObject;
import java.io.OutputStream;
import java.net.http.HttpRequest;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Every operation of the API on the real service, each answer held against the OpenAPI file. */
class ApiIT {

    @TempDir
    static Path folder;

    private static Service service;
    private static Client client;
    private static Contract contract;
    private static byte[] conveyor;

    @BeforeAll
    static void start() throws Exception {
        service = Service.start(Settings.load(
                null,
                Map.of(),
                Map.of(
                        "http.port",
                        0,
                        "broker.port",
                        0,
                        "broker.dataDir",
                        folder.resolve("data").toString(),
                        "models",
                        List.of("mug"))));
        client = new Client(service.httpPort());
        contract = new Contract(client.get("/openapi.json").json());
        conveyor = DemoCamera.scenes().get(0).frame(0);
    }

    @AfterAll
    static void stop() {
        service.close();
    }

    @Test
    void everyDescribedOperationWorksAsDescribed() throws Exception {
        for (String path : List.of("/health/live", "/health/ready", "/metrics", "/openapi.json", "/api/v1/status")) {
            call(200, "GET", path);
        }
        streamedPostedAndExplainedFramesAgree();
        aBoxedObjectIsTriedPublishedAndRemoved();

        assertThat(contract.operationsNeverSeen()).isEmpty();
    }

    private void streamedPostedAndExplainedFramesAgree() throws Exception {
        JsonObject streamed;
        try (Client.Watcher feed = client.watch("?camera=belt")) {
            assertThat(send(
                            "--camera",
                            "belt",
                            Files.write(folder.resolve("belt.jpg"), conveyor).toString()))
                    .isZero();
            streamed = feed.next();
        }
        contract.checkFeedMessage(streamed);
        JsonArray detections = streamed.getJsonArray("detections");
        assertThat(detections).hasSize(2);
        assertThat(call(200, "POST", "/api/v1/detect", conveyor).json().getJsonArray("detections"))
                .isEqualTo(detections);

        JsonObject explained = call(200, "POST", "/api/v1/explain", conveyor).json();
        assertThat(explained.getJsonArray("detections")).isEqualTo(detections);
        assertThat(explained.getJsonObject("explanation").getJsonArray("regions"))
                .isNotEmpty();

        String frame = "/api/v1/frames/" + streamed.getString("id");
        assertThat(call(200, "GET", frame).bytes()).isEqualTo(conveyor);
        assertThat(ImageDecoder.size(
                        call(200, "GET", frame + "/picture?size=320").bytes()))
                .isEqualTo(new ImageSize(320, 240));
        assertThat(call(200, "POST", "/api/v1/picture?size=320", conveyor).header("Image-Width"))
                .isEqualTo("640");
    }

    private void aBoxedObjectIsTriedPublishedAndRemoved() throws Exception {
        String hash = call(201, "POST", "/api/v1/drafts?class=gear&box=308,46,112,112", conveyor)
                .json()
                .getString("hash");
        assertThat(classesFound("?draft=" + hash)).containsExactly("gear");
        assertThat(classesFound("")).doesNotContain("gear");

        byte[] file = call(200, "GET", "/api/v1/drafts/" + hash).bytes();
        String model = "/api/v1/models/..%2Fgear%20+%C3%A9";
        assertThat(call(200, "PUT", model, file).json().getString("name")).isEqualTo("../gear +é");
        assertThat(classesFound("")).contains("gear", "mug");
        assertThat(call(200, "GET", "/api/v1/models").json().getJsonArray("models"))
                .hasSize(2);
        assertThat(call(200, "GET", model).bytes()).isEqualTo(file);

        call(204, "DELETE", model);
        assertThat(classesFound("")).doesNotContain("gear");
    }

    @Test
    void everyRefusalIsDescribedToo() throws Exception {
        byte[] text = "not an image".getBytes(UTF_8);
        byte[] blank = Pictures.png(new Picture(99, 99, 1, new byte[99 * 99]));

        call(400, "POST", "/api/v1/detect", text);
        call(400, "POST", "/api/v1/explain", Arrays.copyOf(conveyor, conveyor.length / 2));
        call(413, "POST", "/api/v1/detect", new byte[ImageDecoder.MAX_BYTES + 1]);
        call(404, "POST", "/api/v1/detect?draft=0", conveyor);
        call(400, "PUT", "/api/v1/models/mug", text);
        call(404, "DELETE", "/api/v1/models/none");
        call(400, "POST", "/api/v1/drafts", conveyor);
        call(422, "POST", "/api/v1/drafts?class=nothing", blank);
        call(422, "POST", "/api/v1/drafts?class=outside&box=900,900,50,50", conveyor);
        call(404, "GET", "/api/v1/frames/shapestream.models-0-0");
        call(404, "GET", "/api/v1/frames/shapestream.frames-0-999999/picture");
        call(400, "GET", "/api/v1/feed");
        assertThat(classesFound("")).contains("mug");
    }

    @Test
    void sendGoesOnPastABadInputAndNumbersAVideosFrames() throws Exception {
        Path video = Programs.video(folder.resolve("clip.avi"), 3);
        try (Client.Watcher feed = client.watch("?camera=clip")) {
            assertThat(send(
                            "--camera=clip",
                            "--fps=100",
                            folder.resolve("none.jpg").toString(),
                            video.toString()))
                    .isEqualTo(1);

            for (int number = 0; number < 3; number++) {
                assertThat(feed.next().getString("frameId")).isEqualTo(video + "#" + number);
            }
        }
    }

    private static int send(String... arguments) {
        String[] all = Stream.concat(Stream.of("send", "--kafka", service.kafkaAddress()), Stream.of(arguments))
                .toArray(String[]::new);
        return ShapeStream.run(OutputStream.nullOutputStream(), OutputStream.nullOutputStream(), all);
    }

    private static List<String> classesFound(String query) throws Exception {
        return call(200, "POST", "/api/v1/detect" + query, conveyor).json().getJsonArray("detections").stream()
                .map(detection -> ((JsonObject) detection).getString("class"))
                .toList();
    }

    private static Client.Answer call(int status, String method, String path, byte... body) throws Exception {
        Client.Answer answer = client.send(method, path, HttpRequest.BodyPublishers.ofByteArray(body));
        assertThat(answer.status())
                .as(() -> method + " " + path + ": " + new String(answer.bytes(), UTF_8))
                .isEqualTo(status);
        contract.check(method, path, answer);
        return answer;
    }
}
