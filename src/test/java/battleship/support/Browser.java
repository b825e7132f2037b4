package battleship.support;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import battleship.program.process.Executables;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.openqa.selenium.By;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.logging.LogEntry;

/** Headless Chromium, from the PATH. */
public final class Browser implements AutoCloseable {

    private final ChromeDriver driver;
    private final Set<String> opened = new HashSet<>();

    /** Outside CI a missing browser skips the tests, and says so; in CI it fails them. */
    public Browser() {
        Optional<Path> chromium = Executables.find("chromium");
        Optional<Path> chromedriver = Executables.find("chromedriver");
        if (System.getenv("CI") == null && (chromium.isEmpty() || chromedriver.isEmpty())) {
            String reason = "Skipping the tests of the HTML pages: they need chromium and chromedriver on the PATH.";
            System.err.println(reason);
            assumeTrue(false, reason);
        }
        ChromeOptions options = new ChromeOptions()
                .setBinary(chromium.orElseThrow().toFile())
                .addArguments(
                        "--headless",
                        "--disable-gpu",
                        "--disable-quic",
                        "--no-first-run",
                        "--disable-background-networking",
                        "--disable-component-update",
                        "--disable-sync",
                        "--disable-dev-shm-usage");
        if (System.getProperty("user.name").equals("root")) {
            options.addArguments("--no-sandbox");
        }
        options.setCapability("goog:loggingPrefs", Map.of("browser", "ALL", "performance", "ALL"));
        driver = new ChromeDriver(
                new ChromeDriverService.Builder()
                        .usingDriverExecutable(chromedriver.orElseThrow().toFile())
                        .build(),
                options);
        driver.get("about:blank");
        log("performance");
        log("browser");
    }

    public void open(Path file) {
        open(file, 1280);
    }

    public void open(Path file, int width) {
        driver.executeCdpCommand(
                "Emulation.setDeviceMetricsOverride",
                Map.of("width", width, "height", 800, "deviceScaleFactor", 1, "mobile", false));
        opened.add(file.toUri().toString());
        driver.get(file.toUri().toString());
        // The driver sometimes returns while a large page is still loading.
        driver.executeAsyncScript(
                "document.readyState === 'complete' ? arguments[0]() : addEventListener('load', () => arguments[0]())");
    }

    public void leaveAndComeBack() {
        driver.get("about:blank");
        driver.navigate().back();
    }

    public WebElement one(String selector) {
        return driver.findElement(By.cssSelector(selector));
    }

    public String text(String selector) {
        return one(selector).getText();
    }

    public List<String> texts(String selector) {
        return ((List<?>) run("return [...document.querySelectorAll(arguments[0])].map(e => e.textContent)", selector))
                .stream().map(String::valueOf).toList();
    }

    public int count(String selector) {
        return ((Number) run("return document.querySelectorAll(arguments[0]).length", selector)).intValue();
    }

    public void press(CharSequence... keys) {
        new Actions(driver).sendKeys(keys).perform();
    }

    public Object run(String script, Object... arguments) {
        return driver.executeScript(script, arguments);
    }

    /** Whatever reached the console, and every request but the page's own, since this was last asked. */
    public List<String> complaints() {
        Stream<String> requests = log("performance").stream()
                .filter(event -> event.contains("\"Network.requestWillBeSent\""))
                .map(event -> event.replaceFirst(".*?\"request\":\\{.*?\"url\":\"([^\"]*)\".*", "$1"))
                .filter(url -> !opened.contains(url) && !url.startsWith("data:"));
        return Stream.concat(log("browser").stream(), requests).toList();
    }

    @Override
    public void close() {
        driver.quit();
    }

    private List<String> log(String kind) {
        return driver.manage().logs().get(kind).getAll().stream()
                .map(LogEntry::getMessage)
                .toList();
    }
}
