package io.shapestream.web;

import static org.assertj.core.api.Assertions.assertThat;

import io.shapestream.detection.Detection;
import io.shapestream.geometry.Box;
import io.shapestream.image.Picture;
import io.shapestream.image.Pictures;
import io.vertx.core.Future;
import io.vertx.core.Promise;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;

/** The live view in a real browser, with the test deciding each result and when its picture is ready. */
class LiveViewIT extends ServerFixture {

    private static Browser browser;

    @BeforeAll
    static void startBrowser() {
        browser = new Browser();
    }

    @AfterAll
    static void stopBrowser() {
        if (browser != null) {
            browser.close();
        }
    }

    @AfterEach
    void raisedNoError() {
        assertThat(browser.errors()).isEmpty();
    }

    @Test
    void showsHowToSendAFrameUntilOneArrives() {
        watch(serve().port());
        browser.awaitText("#no-frames", "kcat -P -b 127.0.0.1:9092");

        emit("1", 50, "mug");

        awaitSeen("mug 0.60");
        assertThat(browser.all("#no-frames").get(0).isDisplayed()).isFalse();
    }

    @Test
    void boxesWaitForTheirOwnPicture() {
        watch(serve().port());
        emit("1", 50, "mug");
        awaitSeen("mug 0.60");

        Promise<byte[]> late = Promise.promise();
        stream.frames.put("2", late.future());
        stream.emit(StandInStream.result("2", "dock", found("swan", 0.6)));
        Browser.soon().until(() -> stream.fetches.get() == 2);

        assertThat(browser.seenBy("dock") + " on " + shade()).isEqualTo("mug 0.60 on 50");
        late.complete(flat(200));
        awaitSeen("swan 0.60");
        assertThat(shade()).isEqualTo("200");
    }

    @Test
    void aPausedTileKeepsItsFrameAndTheScoreFilterStillWorks() {
        watch(serve().port());
        emit("1", 50, "mug");
        awaitSeen("mug 0.60");

        browser.press(".tile", "Pause");
        emit("2", 200, "swan");
        browser.find("#score-filter").sendKeys(Keys.END);
        awaitSeen("nothing found");
        assertThat(shade()).isEqualTo("50");

        browser.find("#score-filter").sendKeys(Keys.HOME);
        browser.press(".tile", "Resume");
        awaitSeen("swan 0.60");
    }

    @Test
    void reconnectsAfterTheServerRestarts() {
        WebServer first = WebServer.start(vertx, WebSettings.DEFAULTS.withPort(0), stream.access())
                .await();
        watch(first.port());

        first.close().await();
        browser.awaitText("#connection", "Connecting");
        WebServer.start(vertx, WebSettings.DEFAULTS.withPort(first.port()), stream.access())
                .await();
        Browser.soon().until(() -> !stream.listeners.isEmpty());
        emit("1", 50, "mug");

        awaitSeen("mug 0.60");
    }

    @Test
    void asksForTheTokenUntilItIsRight() {
        browser.open(
                serve(new WebSettings("127.0.0.1", 0, "s3?cret>>", null, List.of(), List.of(), 1024, 99))
                        .port(),
                "live");

        browser.find("#token").sendKeys("wrong", Keys.ENTER);
        browser.awaitText("#token-notice", "not the server's token");
        browser.find("#token").sendKeys("s3?cret>>", Keys.ENTER);
        Browser.soon().until(() -> stream.viewers() == 1);
        emit("1", 50, "mug");

        awaitSeen("mug 0.60");
        assertThat(shade()).isEqualTo("50");
    }

    private void watch(int port) {
        browser.open(port, "live");
        Browser.soon().until(() -> stream.viewers() == 1);
    }

    private void emit(String id, int shade, String className) {
        stream.frames.put(id, Future.succeededFuture(flat(shade)));
        stream.emit(StandInStream.result(id, "dock", found(className, 0.6)));
    }

    private static void awaitSeen(String text) {
        Browser.soon().untilAsserted(() -> assertThat(browser.seenBy("dock")).isEqualTo(text));
    }

    /** The grey level in the middle of the tile, to the nearest ten. */
    private static String shade() {
        return browser.run("""
                const canvas = document.querySelector(".tile canvas");
                const pixel = canvas.getContext("2d").getImageData(canvas.width / 2, canvas.height / 2, 1, 1);
                return Math.round(pixel.data[0] / 10) * 10;
                """);
    }

    private static byte[] flat(int shade) {
        byte[] samples = new byte[64 * 48];
        Arrays.fill(samples, (byte) shade);
        return Pictures.png(new Picture(64, 48, 1, samples));
    }

    private static Detection found(String name, double score) {
        return new Detection(name, score, new Box(30, 30, 60, 60), 0, 1, false, List.of());
    }
}
