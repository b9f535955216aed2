package io.shapestream.load;

import java.time.Duration;
import java.util.concurrent.Callable;
import org.awaitility.Awaitility;

/** Every wait of the load tests, so that each has a bound. */
final class Await {
    static final Duration PATIENCE = Duration.ofMinutes(3);

    private Await() {}

    static void until(String what, Callable<Boolean> holds) {
        Awaitility.await(what)
                .pollInSameThread()
                .pollDelay(Duration.ZERO)
                .pollInterval(Duration.ofMillis(100))
                .atMost(PATIENCE)
                .until(holds);
    }
}
