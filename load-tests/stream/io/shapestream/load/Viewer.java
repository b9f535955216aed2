package io.shapestream.load;

import java.io.IOException;
import java.net.URI;
import java.net.http.WebSocket;
import java.util.Arrays;
import java.util.Map;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Watches a node's feed and notes when each ok result arrives. */
final class Viewer implements WebSocket.Listener, AutoCloseable {
    private static final Pattern OK_FRAME = Pattern.compile("\"frameId\":\"(\\d+)\".*?\"status\":\"ok\"");

    private final Map<Integer, Long> arrivedAt = new ConcurrentHashMap<>();
    private final StringBuilder message = new StringBuilder();
    private @Nullable WebSocket socket;

    static Viewer of(Node node) throws IOException {
        Viewer viewer = new Viewer();
        URI feed = URI.create("ws://" + node.awaitReady().getAuthority() + "/api/v1/feed");
        viewer.socket = Node.HTTP.newWebSocketBuilder().buildAsync(feed, viewer).join();
        return viewer;
    }

    @Override
    public @Nullable CompletionStage<?> onText(WebSocket from, CharSequence part, boolean last) {
        message.append(part);
        if (last) {
            long now = System.nanoTime();
            Matcher result = OK_FRAME.matcher(message);
            if (result.find()) {
                arrivedAt.put(Integer.parseInt(result.group(1)), now);
            }
            message.setLength(0);
        }
        from.request(1);
        return null;
    }

    /** Milliseconds from sending to arrival here, sorted, for this frame and later ones. Waits for the last. */
    double[] delays(Traffic traffic, int firstFrame) {
        traffic.awaitAll();
        Await.until("the last result on the feed", () -> arrivedAt.containsKey(traffic.sent() - 1));
        double[] delays = arrivedAt.entrySet().stream()
                .filter(arrival -> arrival.getKey() >= firstFrame)
                .mapToDouble(arrival -> (arrival.getValue() - traffic.sentAt(arrival.getKey())) / 1e6)
                .toArray();
        Arrays.sort(delays);
        return delays;
    }

    static double percentile(double[] sorted, int percent) {
        return sorted[(int) Math.ceil(sorted.length * percent / 100.0) - 1];
    }

    @Override
    public void close() {
        if (socket != null) {
            socket.abort();
        }
    }
}
