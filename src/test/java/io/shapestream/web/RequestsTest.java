package io.shapestream.web;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import io.shapestream.detection.SearchOptions;
import io.shapestream.geometry.Box;
import io.shapestream.image.ImageDecoder;
import io.shapestream.image.ImageSize;
import io.shapestream.image.Picture;
import io.shapestream.image.Pictures;
import io.shapestream.pipeline.PipelineFullException;
import io.vertx.core.Future;
import io.vertx.core.Vertx;
import java.io.ByteArrayInputStream;
import java.net.Socket;
import java.net.http.HttpRequest;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RequestsTest extends ServerFixture {

    private static final WebSettings SMALL_BODIES =
            new WebSettings("127.0.0.1", 0, null, null, List.of(), List.of(), 2000, 100);
    private static final byte[] IMAGE = new byte[1500];

    @Test
    void theQueryOverridesTheCamerasOwnOptions() throws Exception {
        Client.Answer answer = serve().post(
                        "/api/v1/detect?camera=dock&minScore=.25&rotation=180&region=1,2,30,40&maxSize=",
                        IMAGE,
                        "Content-Type",
                        "application/x-www-form-urlencoded");

        assertThat(answer.status()).isEqualTo(200);
        assertThat(stream.searches)
                .containsExactly(new SearchOptions(0.25, 180, true, 0, 0, new Box(1, 2, 30, 40), 1000));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            min_score=0.5         | no parameter 'min_score'
            minScore=0,5          | not a number
            minScore=NaN          | not a number
            minScore=50           | from 0 to 1
            mirror=yes            | true or false
            maxCount=1.5          | whole number
            region=1,2,3          | left, top, width and height
            rotation=1&rotation=2 | more than once
            """)
    void aWrongParameterIsNamed(String query, String cause) throws Exception {
        assertThat(serve().post("/api/v1/detect?" + query, IMAGE).error())
                .startsWith("400")
                .contains(cause);
    }

    @Test
    void anEmptyBodyOrAFormIsExplained() throws Exception {
        Client client = serve();

        assertThat(client.post("/api/v1/detect", new byte[0]).error()).startsWith("400 the body is empty");
        assertThat(client.post("/api/v1/detect", IMAGE, "Content-Type", "multipart/form-data; boundary=x")
                        .error())
                .startsWith("400")
                .contains("--data-binary");
    }

    @Test
    void aLargeBodyIsRefusedWhetherOrNotItsLengthIsDeclared() throws Exception {
        Client client = serve(SMALL_BODIES);
        byte[] large = new byte[4 << 20];
        var chunked = HttpRequest.BodyPublishers.ofInputStream(() -> new ByteArrayInputStream(large));

        assertThat(client.post("/api/v1/detect", large).error())
                .startsWith("413")
                .contains("2000 bytes");
        assertThat(client.send("POST", "/api/v1/detect", chunked).error()).startsWith("413");
        assertThat(client.statusOf(
                        "POST /api/v1/detect HTTP/1.1",
                        "Host: localhost",
                        "Content-Length: 9000",
                        "Expect: 100-continue"))
                .isEqualTo(413);
        assertThat(client.post("/api/v1/detect", IMAGE).status()).isEqualTo(200);
    }

    @Test
    void unfinishedUploadsShareOneLimitAndGiveItBackWhenAbandoned() throws Exception {
        Client client = serve(SMALL_BODIES);
        List<Socket> uploads = new ArrayList<>();
        for (int i = 0; i < 3; i++) {
            uploads.add(client.open("POST /api/v1/detect HTTP/1.1", "Host: localhost", "Content-Length: 2000"));
            uploads.get(i).getOutputStream().write(new byte[1999]);
        }

        await().until(() -> client.post("/api/v1/detect", IMAGE).status() == 429);
        for (Socket upload : uploads) {
            upload.close();
        }

        await().until(() -> client.post("/api/v1/detect", IMAGE).status() == 200);
    }

    @Test
    void aFullPipelineAnswers429() throws Exception {
        stream.outcome = Future.failedFuture(new PipelineFullException());

        Client.Answer answer = serve().post("/api/v1/detect", IMAGE);

        assertThat(answer.error()).startsWith("429");
        assertThat(answer.header("Retry-After")).isEqualTo("1");
    }

    @Test
    void readinessCanFailWhileLivenessHolds() throws Exception {
        Client client = serve();
        stream.ready = false;

        assertThat(client.get("/health/ready").status()).isEqualTo(503);
        assertThat(client.get("/health/live").status()).isEqualTo(200);
    }

    @Test
    void aPictureIsScaledDownAndShared() throws Exception {
        Client client = serve();
        stream.frames.put(
                "a-0-7", Future.succeededFuture(Pictures.png(new Picture(1600, 400, 1, new byte[1600 * 400]))));

        byte[] first = client.get("/api/v1/frames/a-0-7/picture?size=320").bytes();

        assertThat(ImageDecoder.size(first)).isEqualTo(new ImageSize(320, 80));
        // Pictures are forgotten every second, so one request for a known picture may still fetch it.
        await().until(() -> {
            int fetches = stream.fetches.get();
            assertThat(client.get("/api/v1/frames/a-0-7/picture?size=320").bytes())
                    .isEqualTo(first);
            return stream.fetches.get() == fetches;
        });
    }

    @Test
    void onlyThePagesOwnFilesAreServed() throws Exception {
        Client client = serve();

        assertThat(client.get("/").header("Content-Security-Policy")).startsWith("default-src 'none'");
        for (String path :
                List.of("/page/none.js", "/page/../WebServer.class", "/page/..%2Fopenapi.json", "/nothing")) {
            assertThat(client.get(path).error()).as(path).startsWith("404");
        }
        assertThat(client.get("/api/v1/detect").error()).startsWith("405");
        assertThat(client.statusOf("GET /api/v1/models/%zz HTTP/1.1", "Host: localhost"))
                .isEqualTo(400);
        assertThat(client.statusOf("GET /api/v1/feed?camera=%zz HTTP/1.1", "Host: localhost"))
                .isEqualTo(400);
    }

    @Test
    void aTakenPortIsExplained() {
        WebSettings taken = WebSettings.DEFAULTS.withPort(serve().port());
        Vertx other = Vertx.vertx();

        assertThatThrownBy(() -> WebServer.start(other, taken, stream.access()).await())
                .hasMessageContaining("choose another port");
        other.close().await();
    }
}
