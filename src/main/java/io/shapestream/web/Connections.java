package io.shapestream.web;

import io.netty.channel.Channel;
import io.vertx.core.http.HttpConnection;
import io.vertx.core.net.impl.ConnectionBase;

/** Holds the open connections, WebSockets included, to a limit. For one event loop. */
final class Connections {

    private final int limit;
    private int open;

    Connections(int limit) {
        this.limit = limit;
    }

    /** Vert.x's API does not give the channel, so this is the one place that relies on its insides. */
    static Channel channelOf(HttpConnection connection) {
        return ((ConnectionBase) connection).channel();
    }

    void admit(HttpConnection connection) {
        if (open >= limit) {
            connection.close();
            return;
        }
        open++;
        // The channel outlives the HTTP connection when that is upgraded.
        var unused = channelOf(connection).closeFuture().addListener(closed -> open--);
    }
}
