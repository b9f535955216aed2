package io.shapestream.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import io.vertx.core.buffer.Buffer;
import io.vertx.core.json.JsonObject;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.net.SocketException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.net.http.WebSocket;
import java.time.Duration;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Calls a test's own server on loopback, with the JDK's client. */
record Client(int port) {

    private static final HttpClient HTTP = HttpClient.newBuilder()
            .version(HttpClient.Version.HTTP_1_1)
            .proxy(HttpClient.Builder.NO_PROXY)
            .build();
    private static final Duration PATIENCE = Duration.ofSeconds(90);

    record Answer(HttpResponse<byte[]> response) {
        int status() {
            return response.statusCode();
        }

        byte[] bytes() {
            return response.body();
        }

        JsonObject json() {
            return new JsonObject(Buffer.buffer(bytes()));
        }

        String error() {
            return status() + " " + json().getString("error");
        }

        String header(String name) {
            return response.headers().firstValue(name).orElse("");
        }
    }

    /** An open feed, with the results that it has received. */
    static final class Watcher implements WebSocket.Listener, AutoCloseable {
        private final BlockingQueue<String> messages = new LinkedBlockingQueue<>();
        private final StringBuilder partial = new StringBuilder();
        private @Nullable WebSocket socket;

        @Override
        public @Nullable CompletionStage<?> onText(WebSocket from, CharSequence text, boolean last) {
            partial.append(text);
            if (last) {
                messages.add(partial.toString());
                partial.setLength(0);
            }
            from.request(1);
            return null;
        }

        JsonObject next() throws InterruptedException {
            return new JsonObject(requireNonNull(messages.poll(PATIENCE.toSeconds(), TimeUnit.SECONDS), "no result"));
        }

        @Override
        public void close() {
            requireNonNull(socket).abort();
        }
    }

    Answer get(String path, String... headers) throws IOException, InterruptedException {
        return send("GET", path, HttpRequest.BodyPublishers.noBody(), headers);
    }

    Answer post(String path, byte[] body, String... headers) throws IOException, InterruptedException {
        return send("POST", path, HttpRequest.BodyPublishers.ofByteArray(body), headers);
    }

    Answer send(String method, String path, HttpRequest.BodyPublisher body, String... headers)
            throws IOException, InterruptedException {
        HttpRequest.Builder request = HttpRequest.newBuilder(URI.create("http://127.0.0.1:" + port + path))
                .timeout(PATIENCE)
                .method(method, body);
        for (int i = 0; i < headers.length; i += 2) {
            request.header(headers[i], headers[i + 1]);
        }
        return new Answer(HTTP.send(request.build(), HttpResponse.BodyHandlers.ofByteArray()));
    }

    Watcher watch(String query) {
        return watch(query, builder -> {});
    }

    Watcher watch(String query, Consumer<WebSocket.Builder> setUp) {
        Watcher watcher = new Watcher();
        WebSocket.Builder builder = HTTP.newWebSocketBuilder();
        setUp.accept(builder);
        watcher.socket = builder.buildAsync(URI.create("ws://127.0.0.1:" + port + "/api/v1/feed" + query), watcher)
                .join();
        return watcher;
    }

    /** Sends these lines as a request's head, for what the JDK's client will not do, and reads nothing. */
    Socket open(String... lines) throws IOException {
        Socket socket = new Socket();
        socket.setReceiveBufferSize(4096);
        socket.setSoTimeout((int) PATIENCE.toMillis());
        socket.connect(new InetSocketAddress(InetAddress.getLoopbackAddress(), port));
        socket.getOutputStream().write((String.join("\r\n", lines) + "\r\n\r\n").getBytes(UTF_8));
        return socket;
    }

    /** The status that such a request gets, or 0 if the server hangs up. */
    int statusOf(String... lines) throws IOException {
        try (Socket socket = open(lines)) {
            String start = new String(socket.getInputStream().readNBytes(12), UTF_8);
            return start.isEmpty() ? 0 : Integer.parseInt(start.substring(9));
        } catch (SocketException reset) {
            return 0;
        }
    }

    static String[] feedUpgrade(String... moreLines) {
        return Stream.concat(
                        Stream.of(
                                "GET /api/v1/feed HTTP/1.1",
                                "Host: localhost",
                                "Upgrade: websocket",
                                "Connection: Upgrade",
                                "Sec-WebSocket-Version: 13",
                                "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA=="),
                        Stream.of(moreLines))
                .toArray(String[]::new);
    }
}
