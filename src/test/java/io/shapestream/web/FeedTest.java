package io.shapestream.web;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import io.shapestream.detection.Detection;
import io.shapestream.geometry.Box;
import io.shapestream.geometry.Polyline;
import io.vertx.core.json.JsonObject;
import java.net.Socket;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class FeedTest extends ServerFixture {

    @Test
    void filtersKeepTheResultAndTrimItsDetections() throws Exception {
        Client client = serve();
        try (Client.Watcher all = client.watch("?camera=&class=&minScore=");
                Client.Watcher mugs = client.watch("?camera=quai%20%C3%A9;1&class=mug&class=cup&minScore=0.8")) {
            await().until(() -> stream.viewers() == 2);

            stream.emit(StandInStream.result("1", "yard", found("mug", 0.9, 2)));
            stream.emit(StandInStream.result(
                    "2", "quai é;1", found("swan", 0.95, 2), found("mug", 0.9, 2), found("mug", 0.6, 2)));
            stream.emit(StandInStream.result("3", "quai é;1", found("swan", 0.95, 2)));

            assertThat(List.of(all.next(), all.next(), all.next()))
                    .map(FeedTest::brief)
                    .containsExactly("1: 1", "2: 3", "3: 1");
            assertThat(List.of(mugs.next(), mugs.next())).map(FeedTest::brief).containsExactly("2: 1", "3: 0");
        }
    }

    @Test
    void listensToTheStreamOnlyWhileSomeoneWatches() {
        Client client = serve();
        assertThat(stream.listeners).isEmpty();

        Client.Watcher watcher = client.watch("");
        await().until(() -> stream.listeners.size() == 1);
        watcher.close();

        await().until(stream.listeners::isEmpty);
    }

    @Test
    void aViewerThatStopsReadingIsCutOffAndTheOthersMissNothing() throws Exception {
        Client client = serve();
        try (Socket stalled = client.open(Client.feedUpgrade());
                Client.Watcher first = client.watch("");
                Client.Watcher second = client.watch("")) {
            await().until(() -> stream.viewers() == 3);
            Detection large = found("mug", 0.9, 20_000);

            // Each result is about 260 KB, so the limit and the system's buffers are full long before the last.
            for (int i = 0; i < 200 && stream.viewers() == 3; i++) {
                stream.emit(StandInStream.result("r" + i, "dock", large));
                assertThat(first.next().getString("id")).isEqualTo("r" + i);
                assertThat(second.next().getString("id")).isEqualTo("r" + i);
            }
            stream.emit(StandInStream.result("after", "dock"));

            assertThat(List.of(first.next(), second.next()))
                    .map(FeedTest::brief)
                    .containsOnly("after: 0");
            assertThat(stream.meters().get("shapestream.feed.stalled").counter().count())
                    .isEqualTo(1);
            assertThatThrownBy(() -> stalled.getInputStream().readAllBytes()).hasMessageContaining("reset");
        }
    }

    @Test
    void manyViewersEachGetEveryResultInOrder() throws Exception {
        Client client = serve();
        List<Client.Watcher> watchers =
                IntStream.range(0, 60).mapToObj(i -> client.watch("")).toList();
        await().until(() -> stream.viewers() == watchers.size());

        IntStream.range(0, 200).forEach(i -> stream.emit(StandInStream.result("r" + i, "dock")));

        for (Client.Watcher watcher : watchers) {
            try (watcher) {
                for (int i = 0; i < 200; i++) {
                    assertThat(watcher.next().getString("id")).isEqualTo("r" + i);
                }
            }
        }
    }

    @Test
    void viewersCountAgainstTheConnectionLimitUntilTheyLeave() throws Exception {
        Client client = serve(new WebSettings("127.0.0.1", 0, null, null, List.of(), List.of(), 1024, 1));
        Client.Watcher watcher = client.watch("");

        assertThat(client.statusOf("GET /health/live HTTP/1.1", "Host: localhost"))
                .isZero();
        watcher.close();

        await().until(() -> client.statusOf("GET /health/live HTTP/1.1", "Host: localhost") == 200);
    }

    private static String brief(JsonObject result) {
        return result.getString("id") + ": " + result.getJsonArray("detections").size();
    }

    private static Detection found(String name, double score, int points) {
        float[] xy = new float[2 * points];
        Arrays.fill(xy, 100.5f);
        return new Detection(name, score, new Box(1, 2, 3, 4), 0, 1, false, List.of(Polyline.of(xy)));
    }
}
