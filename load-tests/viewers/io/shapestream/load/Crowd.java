package io.shapestream.load;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetSocketAddress;
import java.net.StandardSocketOptions;
import java.net.URI;
import java.nio.ByteBuffer;
import java.nio.channels.ClosedSelectorException;
import java.nio.channels.SelectionKey;
import java.nio.channels.Selector;
import java.nio.channels.SocketChannel;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;

/**
 * Many viewers of one feed, some of which never read. It only counts messages, on one thread, because it shares the
 * machine with the node: a thousand full WebSocket clients would take more of it than the node does.
 */
final class Crowd implements AutoCloseable {

    private static final String UPGRADE = """
            GET /api/v1/feed HTTP/1.1\r
            Host: localhost\r
            Upgrade: websocket\r
            Connection: Upgrade\r
            Sec-WebSocket-Version: 13\r
            Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r
            \r
            """;

    private final List<SocketChannel> sockets = new ArrayList<>();
    private final List<MessageCount> readers = new ArrayList<>();
    private final Selector selector = Selector.open();
    private final Thread thread = new Thread(this::read, "crowd");

    Crowd(URI page, int reading, int stalled) throws IOException {
        for (int i = 0; i < reading + stalled; i++) {
            SocketChannel socket = SocketChannel.open();
            sockets.add(socket);
            if (i < stalled) {
                socket.setOption(StandardSocketOptions.SO_RCVBUF, 4096);
            }
            socket.connect(new InetSocketAddress(page.getHost(), page.getPort()));
            upgrade(socket);
            if (i >= stalled) {
                MessageCount count = new MessageCount();
                readers.add(count);
                socket.configureBlocking(false).register(selector, SelectionKey.OP_READ, count);
            }
        }
        thread.start();
    }

    /** How many of the reading viewers have had exactly this many results. */
    long readersWith(int results) {
        return readers.stream().filter(count -> count.messages.get() == results).count();
    }

    @Override
    public void close() throws IOException {
        thread.interrupt();
        selector.close();
        for (SocketChannel socket : sockets) {
            socket.close();
        }
    }

    /** Reads the answer a byte at a time, so as to stop exactly where the messages start. */
    private static void upgrade(SocketChannel socket) throws IOException {
        socket.write(UTF_8.encode(UPGRADE));
        StringBuilder head = new StringBuilder();
        ByteBuffer next = ByteBuffer.allocate(1);
        while (head.indexOf("\r\n\r\n") < 0 && socket.read(next.clear()) > 0) {
            head.append((char) next.get(0));
        }
        if (head.indexOf("HTTP/1.1 101") != 0) {
            throw new IOException("the feed refused a viewer: " + head);
        }
    }

    private void read() {
        ByteBuffer bytes = ByteBuffer.allocateDirect(1 << 18);
        try {
            while (!thread.isInterrupted()) {
                selector.select(key -> {
                    try {
                        if (((SocketChannel) key.channel()).read(bytes.clear()) < 0) {
                            key.cancel();
                        }
                        ((MessageCount) key.attachment()).add(bytes.flip());
                    } catch (IOException cutOff) {
                        key.cancel(); // its count stays short, which fails the run
                    }
                });
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } catch (ClosedSelectorException closed) {
            // The crowd has left.
        }
    }

    /** Counts whole text messages in a server's WebSocket frames (RFC 6455, section 5.2). */
    private static final class MessageCount {
        private static final int FINAL_TEXT = 0x81;

        private final AtomicInteger messages = new AtomicInteger();
        private final ByteBuffer header = ByteBuffer.allocate(10);
        /** Of the current frame's payload; negative while its header is being read. */
        private long left = -1;

        void add(ByteBuffer bytes) {
            while (bytes.hasRemaining()) {
                if (left < 0) {
                    header.put(bytes.get());
                    left = payloadLength();
                } else {
                    int skipped = (int) Math.min(left, bytes.remaining());
                    bytes.position(bytes.position() + skipped);
                    left -= skipped;
                }
                if (left == 0) {
                    messages.addAndGet((header.get(0) & 0xff) == FINAL_TEXT ? 1 : 0);
                    header.clear();
                    left = -1;
                }
            }
        }

        /** Negative until the header is whole. */
        private long payloadLength() {
            int read = header.position();
            return switch (read < 2 ? -1 : header.get(1)) {
                case -1 -> -1;
                case 126 -> read < 4 ? -1 : header.getChar(2);
                case 127 -> read < 10 ? -1 : header.getLong(2);
                default -> header.get(1);
            };
        }
    }
}
