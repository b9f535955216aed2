package io.shapestream.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.shapestream.cli.ShapeStream;
import io.shapestream.demo.DemoCamera;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.interactions.Actions;

/** The demo as a visitor meets it: its own process, a real broker, the built-in classes and a real browser. */
class DemoIT {

    private static final Pattern STARTED = Pattern.compile("http://127\\.0\\.0\\.1:(\\d+)/");
    private static final Pattern KAFKA = Pattern.compile("--kafka (\\S+)");

    @TempDir
    static Path folder;

    private static Browser browser;
    private static Process demo;
    private static int port;
    private static String kafka;

    @BeforeAll
    static void startDemo() throws IOException {
        browser = new Browser();
        Path log = folder.resolve("demo.log");
        demo = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "--add-modules=jdk.incubator.vector",
                        "-Djava.io.tmpdir=" + Files.createDirectory(folder.resolve("temporary")),
                        "-cp",
                        System.getProperty("java.class.path"),
                        ShapeStream.class.getName(),
                        "demo",
                        "--port=0",
                        "--kafka-port=0",
                        "--fps=1")
                .redirectErrorStream(true)
                .redirectOutput(log.toFile())
                .start();
        Browser.soon()
                .until(() ->
                        !demo.isAlive() || KAFKA.matcher(Files.readString(log)).find());
        String output = Files.readString(log);
        assertThat(demo.isAlive()).as(output).isTrue();
        port = Integer.parseInt(
                STARTED.matcher(output).results().findFirst().orElseThrow().group(1));
        kafka = KAFKA.matcher(output).results().findFirst().orElseThrow().group(1);
    }

    @AfterAll
    static void stoppingLeavesNoBrokerData() throws Exception {
        if (browser == null) {
            return;
        }
        browser.close();
        demo.destroy();
        boolean stopped = demo.waitFor(60, TimeUnit.SECONDS);
        demo.destroyForcibly();
        assertThat(stopped).isTrue();
        assertThat(folder.resolve("temporary")).isDirectoryNotContaining("glob:**/shapestream-demo*");
    }

    @AfterEach
    void raisedNoError() {
        assertThat(browser.errors()).isEmpty();
    }

    @Test
    void eachSceneShowsItsDetections() {
        browser.open(port, "live");

        Map.of("conveyor", "mug", "lake", "swan", "paddock", "horse", "savanna", "giraffe")
                .forEach((camera, name) -> awaitSeen(camera, name));

        browser.press("#class-filter", "swan");
        assertThat(browser.seenBy("lake")).doesNotContain("swan");
    }

    @Test
    void aDroppedPhotoIsExplainedStageByStage() throws IOException {
        browser.open(port, "live");

        browser.drop("<i>lake.jpg", DemoCamera.scenes().get(1).frame(0));

        browser.awaitText("#why-subject", "<i>lake.jpg · 640 × 480");
        browser.awaitText("#why-panel", "chains");
        browser.press("#why-panel", "Next");
        browser.awaitText("#why-panel", "codes");
        browser.actions().sendKeys(Keys.ARROW_RIGHT).perform();
        browser.awaitText("#why-panel select", "swan: found");
        browser.find("#why-panel input").sendKeys(Keys.HOME);
        String firstGain = browser.find("#why-panel .entry b").getText();
        assertThat(browser.find("#evidence-total").getText()).isEqualTo("total " + firstGain);
        browser.press("#stages", "Regions");
        browser.awaitText("#why-panel .entry", "swan ✓");
        browser.press("#stages", "Result");
        assertThat(browser.all("#why-panel .entry"))
                .hasSize(2)
                .allMatch(entry -> entry.getText().contains("swan"));
    }

    @Test
    void aFileThatIsNoImageIsNamedAsSuch() {
        browser.open(port, "why");

        browser.drop("notes.txt", "not a picture".getBytes(UTF_8));

        browser.awaitText("#why-notice.failed", "image");
    }

    @Test
    void aDrawnShapeIsTaughtFoundInTheStreamAndRemoved() {
        browser.open(port, "teach");
        WebElement pad = browser.find("#drawing-pad");
        Actions pen = browser.actions();
        for (int corner = 0; corner <= 10; corner++) {
            double radius = corner % 2 == 0 ? 160 : 68;
            double angle = corner * Math.PI / 5;
            pen.moveToElement(pad, (int) (radius * Math.sin(angle)), (int) (-radius * Math.cos(angle)));
            pen = corner == 0 ? pen.clickAndHold() : pen;
        }
        pen.release().perform();

        browser.find("#class-name").sendKeys("star/<b>5", Keys.ENTER);
        browser.awaitText("#trials", "conveyor");
        browser.find("#publish").click();
        browser.find("#teach-notice a").click();

        awaitSeen("conveyor", "star/<b>5");
        browser.find("nav a[href='#models']").click();
        browser.press(".model[aria-label='star/<b>5']", "Remove");
        browser.acceptQuestion();
        browser.awaitText("#models-notice", "“star/<b>5” is removed");
    }

    @Test
    void aPausedFrameIsExplainedAndACameraNamedWithHtmlStaysText() throws IOException {
        String name = "<img src=x onerror=alert(1)>";
        Path photo = Files.write(
                folder.resolve("lake.jpg"), DemoCamera.scenes().get(1).frame(0));
        browser.open(port, "live");
        browser.awaitText("#connection", "Connected");

        ByteArrayOutputStream output = new ByteArrayOutputStream();
        assertThat(ShapeStream.run(output, output, "send", "--kafka", kafka, "--camera", name, photo.toString()))
                .as(output::toString)
                .isZero();

        awaitSeen(name, "swan");
        assertThat(browser.find(Browser.tile(name) + " h2").getText()).isEqualTo(name);
        browser.press(Browser.tile(name), "Pause");
        browser.press(Browser.tile(name), "Why?");
        browser.awaitText("#why-subject", name);
        assertThat(browser.all("main img")).isEmpty();
    }

    private static void awaitSeen(String camera, String className) {
        Browser.soon().untilAsserted(() -> assertThat(browser.seenBy(camera)).contains(className));
    }
}
