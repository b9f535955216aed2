package io.shapestream.service;

import io.shapestream.kafka.BrokerSettings;
import io.shapestream.kafka.EmbeddedBroker;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;

/** Tests that share one real broker, each on topics of its own. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
@SuppressWarnings("NullAway.Init")
abstract class OnSharedBroker {
    Rig rig;

    private EmbeddedBroker broker;

    @BeforeAll
    void startBroker(@TempDir Path folder) throws IOException {
        broker = EmbeddedBroker.start(new BrokerSettings(0, folder, 256, Map.of()));
    }

    @BeforeEach
    void newStream() throws IOException {
        rig = new Rig(broker.address());
    }

    @AfterEach
    void stopNodes() {
        rig.close();
    }

    @AfterAll
    void stopBroker() {
        broker.close();
    }
}
