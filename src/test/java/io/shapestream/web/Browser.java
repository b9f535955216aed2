package io.shapestream.web;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.shapestream.video.Programs;
import java.time.Duration;
import java.util.Base64;
import java.util.List;
import java.util.logging.Level;
import org.awaitility.core.ConditionFactory;
import org.openqa.selenium.By;
import org.openqa.selenium.StaleElementReferenceException;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.logging.LogEntry;

/** Headless Chromium from the PATH, with the few moves that the page's tests make. */
final class Browser implements AutoCloseable {

    private final ChromeDriver driver;

    Browser() {
        ChromeOptions options = new ChromeOptions()
                .setBinary(Programs.require("chromium", "chromium-browser", "google-chrome")
                        .toFile())
                .addArguments("--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--no-proxy-server")
                .addArguments("--disable-background-networking", "--disable-component-update", "--disable-sync")
                .addArguments("--disable-dev-shm-usage", "--window-size=1280,1100")
                .addArguments("--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1");
        if (System.getProperty("user.name").equals("root")) {
            options.addArguments("--no-sandbox"); // Chromium does not start as root without it
        }
        driver = new ChromeDriver(
                new ChromeDriverService.Builder()
                        .usingDriverExecutable(Programs.require("chromedriver").toFile())
                        .build(),
                options);
    }

    /** Waits for as long as a busy machine may need, and tolerates elements that the page replaces meanwhile. */
    static ConditionFactory soon() {
        return await().atMost(Duration.ofMinutes(3))
                .pollInSameThread()
                .pollInterval(Duration.ofMillis(150))
                .ignoreExceptionsInstanceOf(StaleElementReferenceException.class);
    }

    void open(int port, String view) {
        driver.get("about:blank");
        errors();
        driver.get("http://127.0.0.1:" + port + "/#" + view);
    }

    /** The first element that matches, once it shows. */
    WebElement find(String selector) {
        soon().alias(selector).until(() -> all(selector).stream().limit(1).anyMatch(WebElement::isDisplayed));
        return all(selector).get(0);
    }

    List<WebElement> all(String selector) {
        return driver.findElements(By.cssSelector(selector));
    }

    void press(String within, String buttonText) {
        find(within)
                .findElement(By.xpath(".//button[contains(., '" + buttonText + "')]"))
                .click();
    }

    void awaitText(String selector, String text) {
        soon().untilAsserted(() ->
                assertThat(all(selector)).map(WebElement::getText).anyMatch(shown -> shown.contains(text)));
    }

    /** What a camera's tile says that it shows, once the tile is there. */
    String seenBy(String camera) {
        return String.valueOf(find(tile(camera) + " canvas").getDomAttribute("aria-label"));
    }

    static String tile(String camera) {
        return ".tile[aria-label='" + camera + "']";
    }

    Actions actions() {
        return new Actions(driver);
    }

    String run(String script, Object... arguments) {
        return String.valueOf(driver.executeScript(script, arguments));
    }

    void drop(String name, byte[] file) {
        run("""
                const data = new DataTransfer();
                data.items.add(new File([Uint8Array.from(atob(arguments[1]), (c) => c.charCodeAt(0))], arguments[0]));
                document.body.dispatchEvent(new DragEvent("drop", {dataTransfer: data, bubbles: true, cancelable: true}));
                """, name, Base64.getEncoder().encodeToString(file));
    }

    void acceptQuestion() {
        driver.switchTo().alert().accept();
    }

    /** Script errors and breaches of the content policy since the last call. A refused request is neither. */
    List<String> errors() {
        return driver.manage().logs().get("browser").getAll().stream()
                .filter(entry -> entry.getLevel().equals(Level.SEVERE))
                .map(LogEntry::getMessage)
                .filter(message -> !message.matches("(?s).*(Failed to load resource|WebSocket connection).*"))
                .toList();
    }

    @Override
    public void close() {
        driver.quit();
    }
}
