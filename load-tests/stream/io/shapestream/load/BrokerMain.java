package io.shapestream.load;

import io.shapestream.kafka.BrokerSettings;
import io.shapestream.kafka.EmbeddedBroker;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.CountDownLatch;

/** The product's broker alone in a process, so that it and the nodes can be killed apart. Takes PORT and DIR. */
public final class BrokerMain {
    private BrokerMain() {}

    public static void main(String[] args) throws IOException, InterruptedException {
        EmbeddedBroker broker = EmbeddedBroker.start(new BrokerSettings(
                Integer.parseInt(args[0]), Path.of(args[1]), BrokerSettings.DEFAULTS.retentionMegabytes(), Map.of()));
        Runtime.getRuntime().addShutdownHook(new Thread(broker::close));
        System.err.println("listening on " + broker.address() + ".");
        new CountDownLatch(1).await();
    }
}
