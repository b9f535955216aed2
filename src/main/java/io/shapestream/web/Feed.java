package io.shapestream.web;

import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import io.netty.buffer.ByteBuf;
import io.netty.buffer.ByteBufAllocator;
import io.netty.channel.Channel;
import io.netty.channel.embedded.EmbeddedChannel;
import io.netty.handler.codec.http.websocketx.PingWebSocketFrame;
import io.netty.handler.codec.http.websocketx.TextWebSocketFrame;
import io.netty.handler.codec.http.websocketx.WebSocket13FrameEncoder;
import io.netty.handler.codec.http.websocketx.WebSocketFrame;
import io.shapestream.pipeline.ResultFeed;
import io.vertx.core.Context;
import io.vertx.core.http.ServerWebSocket;
import io.vertx.ext.web.Router;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The WebSocket feed. Results go out in rounds: a round's messages are encoded once for each distinct filter, and every
 * viewer with that filter gets the same bytes in one write. A viewer gets every result or is disconnected, so there are
 * no silent gaps.
 */
final class Feed {

    /** The subprotocol that the server picks when a browser offers its token as another. */
    static final String PROTOCOL = "shapestream";

    /** A write costs some tens of microseconds, so this rest keeps the feed near a twentieth of one core. */
    private static final double REST_MILLIS_A_VIEWER = 0.4;

    private static final long MAX_REST_MILLIS = 500;
    private static final long PING_MILLIS = 20_000;
    private static final long MAX_BACKLOG = 4 << 20;
    /** Viewers of one filter queue the same buffers, so memory grows only with the filters, which share this much. */
    private static final long MAX_BACKLOG_OF_ALL = 128 << 20;

    private final Context loop;
    private final ResultFeed results;
    private final Counter cutOff;
    private final AtomicInteger viewerCount = new AtomicInteger();
    private final Queue<ResultFeed.Entry> waiting = new ConcurrentLinkedQueue<>();
    private final AtomicBoolean roundDue = new AtomicBoolean();
    private final Map<FeedFilter, Set<Viewer>> audiences = new HashMap<>();
    private final EmbeddedChannel encoder = new EmbeddedChannel(new WebSocket13FrameEncoder(false));
    private @Nullable Runnable unsubscribe;

    /** All methods but the listener given to {@code results} run on {@code loop}. */
    Feed(Context loop, ResultFeed results, MeterRegistry meters) {
        this.loop = loop;
        this.results = results;
        Gauge.builder("shapestream.feed.viewers", viewerCount, AtomicInteger::get)
                .description("Open WebSockets of the feed")
                .register(meters);
        cutOff = Counter.builder("shapestream.feed.stalled")
                .description("Viewers disconnected for falling too far behind")
                .register(meters);
        // Keeps a quiet feed open through proxies and the server's own idle time-out.
        loop.owner().setPeriodic(PING_MILLIS, timer -> broadcast(filter -> List.of(new PingWebSocketFrame())));
    }

    void mount(Router router) {
        router.get("/api/v1/feed").handler(request -> {
            FeedFilter filter = FeedFilter.of(request);
            if (!request.request().canUpgradeToWebSocket()) {
                throw new Refusal(400, "this address is a WebSocket; connect with a WebSocket client");
            }
            Channel channel = Connections.channelOf(request.request().connection());
            request.request().toWebSocket().onSuccess(socket -> join(filter, socket, channel));
        });
    }

    void stop() {
        if (unsubscribe != null) {
            unsubscribe.run();
            unsubscribe = null;
        }
    }

    private void join(FeedFilter filter, ServerWebSocket socket, Channel channel) {
        if (!channel.isActive()) {
            return;
        }
        Viewer viewer = new Viewer(socket, channel);
        socket.closeHandler(closed -> leave(filter, viewer));
        audiences.computeIfAbsent(filter, key -> new LinkedHashSet<>()).add(viewer);
        if (unsubscribe == null) {
            unsubscribe = results.subscribe(this::offer);
        }
        viewerCount.incrementAndGet();
    }

    private void leave(FeedFilter filter, Viewer viewer) {
        Set<Viewer> audience = audiences.get(filter);
        if (audience == null || !audience.remove(viewer)) {
            return;
        }
        if (audience.isEmpty()) {
            audiences.remove(filter);
        }
        if (viewerCount.decrementAndGet() == 0) {
            stop();
        }
    }

    private void offer(ResultFeed.Entry entry) {
        waiting.add(entry);
        if (roundDue.compareAndSet(false, true)) {
            loop.runOnContext(now -> round());
        }
    }

    private void round() {
        List<ResultFeed.Entry> batch = new ArrayList<>();
        for (ResultFeed.Entry entry = waiting.poll(); entry != null; entry = waiting.poll()) {
            batch.add(entry);
        }
        try {
            broadcast(filter -> batch.stream()
                    .map(filter::textOf)
                    .filter(Objects::nonNull)
                    .<WebSocketFrame>map(TextWebSocketFrame::new)
                    .toList());
        } finally {
            long rest = Math.min(MAX_REST_MILLIS, (long) (viewerCount.get() * REST_MILLIS_A_VIEWER));
            if (rest == 0) {
                awaitResults();
            } else {
                loop.owner().setTimer(rest, timer -> awaitResults());
            }
        }
    }

    private void awaitResults() {
        roundDue.set(false);
        if (!waiting.isEmpty() && roundDue.compareAndSet(false, true)) {
            loop.runOnContext(now -> round());
        }
    }

    private void broadcast(Function<FeedFilter, List<WebSocketFrame>> messages) {
        long allowance = Math.min(MAX_BACKLOG, MAX_BACKLOG_OF_ALL / Math.max(1, audiences.size()));
        // Copies, since a failed write can close its viewer before it returns.
        Map.copyOf(audiences).forEach((filter, audience) -> {
            List<WebSocketFrame> frames = messages.apply(filter);
            if (frames.isEmpty()) {
                return;
            }
            ByteBuf bytes = encode(frames);
            try {
                for (Viewer viewer : List.copyOf(audience)) {
                    if (viewer.backlog() > allowance) {
                        cutOff.increment();
                        leave(filter, viewer);
                        viewer.cutOff();
                    } else {
                        viewer.send(bytes);
                    }
                }
            } finally {
                bytes.release();
            }
        });
    }

    /** A server's frames are not masked, so the same bytes suit every connection. */
    private ByteBuf encode(List<WebSocketFrame> frames) {
        int longestHeader = 10;
        ByteBuf bytes = ByteBufAllocator.DEFAULT.directBuffer(frames.stream()
                .mapToInt(frame -> longestHeader + frame.content().readableBytes())
                .sum());
        encoder.writeOutbound(frames.toArray());
        for (ByteBuf piece = encoder.readOutbound(); piece != null; piece = encoder.readOutbound()) {
            bytes.writeBytes(piece);
            piece.release();
        }
        return bytes;
    }
}
