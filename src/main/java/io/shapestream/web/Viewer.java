package io.shapestream.web;

import io.netty.buffer.ByteBuf;
import io.netty.channel.Channel;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelOption;
import io.vertx.core.http.ServerWebSocket;

/**
 * One WebSocket of the feed. It writes to Netty's channel, because Vert.x's own methods would copy and flush each
 * message for each viewer, and its close waits for a stalled peer.
 */
final class Viewer {

    /** Vert.x queues a pong for each ping, so a peer that pings but never reads must be cut off too. */
    private static final int MAX_UNREAD_PONGS = 1000;

    private final ChannelHandlerContext pipe;
    private int unreadPongs;

    Viewer(ServerWebSocket socket, Channel channel) {
        // The last handler is Vert.x's own, so what is sent from here goes round it.
        pipe = channel.pipeline().lastContext();
        socket.exceptionHandler(broken -> cutOff());
        socket.frameHandler(frame -> {
            unreadPongs = pipe.channel().isWritable() ? 0 : unreadPongs + 1;
            if (unreadPongs > MAX_UNREAD_PONGS) {
                cutOff();
            }
        });
    }

    /** About how many bytes wait for the peer beyond what the operating system has taken. */
    long backlog() {
        return pipe.channel().isActive() ? pipe.channel().bytesBeforeWritable() : 0;
    }

    /** Queues ready-made WebSocket frames without copying them. The caller keeps its own reference. */
    void send(ByteBuf frames) {
        var unused = pipe.writeAndFlush(frames.retainedDuplicate());
    }

    /** Resets the connection, which frees its queue here and in the operating system at once. */
    void cutOff() {
        if (pipe.channel().isActive()) {
            pipe.channel().config().setOption(ChannelOption.SO_LINGER, 0);
            var unused = pipe.close();
        }
    }
}
