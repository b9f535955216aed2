package io.shapestream.load;

import io.shapestream.pipeline.Stage;
import io.shapestream.service.Service;
import io.shapestream.service.Settings;
import java.io.IOException;
import java.util.Map;
import java.util.concurrent.CountDownLatch;

/**
 * A node that waits in place of computing, so that many fit on a few cores. Given frames of a few pixels, everything
 * but the computing is real. Takes the wait in milliseconds, and its settings from the environment.
 */
public final class WaitingNodeMain {
    private WaitingNodeMain() {}

    public static void main(String[] args) throws IOException, InterruptedException {
        long millis = Long.parseLong(args[0]);
        Service service = Service.launch(Settings.load(null, System.getenv(), Map.of()), (stage, frame) -> {
            if (stage == Stage.EVIDENCE) {
                Thread.sleep(millis);
            }
        });
        Runtime.getRuntime().addShutdownHook(new Thread(service::close));
        if (service.awaitReady(Await.PATIENCE)) {
            System.err.println("watch http://127.0.0.1:" + service.httpPort() + "/");
            new CountDownLatch(1).await();
        }
    }
}
