package io.shapestream.web;

import io.vertx.core.Vertx;
import org.junit.jupiter.api.AfterEach;

/** Gives each test a server of its own in front of a {@link StandInStream}. */
abstract class ServerFixture {

    final Vertx vertx = Vertx.vertx();
    final StandInStream stream = new StandInStream();

    Client serve() {
        return serve(WebSettings.DEFAULTS);
    }

    Client serve(WebSettings settings) {
        return new Client(WebServer.start(vertx, settings.withPort(0), stream.access())
                .await()
                .port());
    }

    @AfterEach
    void stopServer() {
        vertx.close().await();
    }
}
