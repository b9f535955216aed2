package io.shapestream.kafka;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.net.BindException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Properties;
import kafka.server.KafkaConfig;
import kafka.server.KafkaRaftServer;
import org.apache.kafka.common.Uuid;
import org.apache.kafka.common.utils.Time;
import org.apache.kafka.metadata.storage.Formatter;
import org.apache.kafka.server.common.MetadataVersion;

/**
 * A real single-node Apache Kafka broker in this process, on loopback. Its data outlives it, in Kafka's own versioned
 * format, and retention bounds the disk that each partition takes.
 */
public final class EmbeddedBroker implements AutoCloseable {
    private static final String HOST = "127.0.0.1";
    private static final String CONTROLLER = "CONTROLLER";
    private static final int NODE = 1;

    /** Retention deletes whole segments, and a segment must hold the largest record. */
    private static final int SEGMENT_BYTES = 64 << 20;

    private final KafkaRaftServer server;
    private final FileChannel lock;
    private final int port;

    private EmbeddedBroker(KafkaRaftServer server, FileChannel lock, int port) {
        this.server = server;
        this.lock = lock;
        this.port = port;
    }

    /** Blocks until the broker takes clients. */
    public static EmbeddedBroker start(BrokerSettings settings) throws IOException {
        // Kafka meets a busy port or folder with stack traces or by halting the JVM, so both are tried first.
        int port = available(settings.port());
        FileChannel lock = lock(settings.dataDir());
        try {
            // A folder of its own, since Kafka refuses one that holds anything else.
            Path logs = settings.dataDir().toAbsolutePath().resolve("logs");
            KafkaConfig config = KafkaConfig.fromProps(properties(settings, logs, port), false);
            if (!Files.exists(logs.resolve("meta.properties"))) {
                format(logs);
            }
            KafkaRaftServer server = new KafkaRaftServer(config, Time.SYSTEM);
            try {
                server.startup();
            } catch (RuntimeException e) {
                server.shutdown();
                throw e;
            }
            return new EmbeddedBroker(server, lock, port);
        } catch (Exception e) {
            lock.close();
            throw new IOException("the broker could not start in " + settings.dataDir() + ": " + e.getMessage(), e);
        }
    }

    /** HOST:PORT, for clients. */
    public String address() {
        return HOST + ":" + port;
    }

    @Override
    public void close() {
        server.shutdown();
        server.awaitShutdown();
        try {
            lock.close();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static Properties properties(BrokerSettings settings, Path logs, int port) throws IOException {
        int controllerPort = available(0);
        Properties all = new Properties();
        all.put("process.roles", "broker,controller");
        all.put("node.id", String.valueOf(NODE));
        all.put("log.dirs", logs.toString());
        all.put("controller.listener.names", CONTROLLER);
        all.put("controller.quorum.voters", NODE + "@" + HOST + ":" + controllerPort);
        all.put(
                "listeners",
                "PLAINTEXT://" + HOST + ":" + port + "," + CONTROLLER + "://" + HOST + ":" + controllerPort);
        all.put("auto.create.topics.enable", "false");
        all.put("message.max.bytes", String.valueOf(KafkaSettings.MAX_RECORD_BYTES));
        all.put("socket.send.buffer.bytes", "-1");
        all.put("socket.receive.buffer.bytes", "-1");

        // One node: no replicas, and nobody to wait for.
        all.put("offsets.topic.replication.factor", "1");
        all.put("offsets.topic.num.partitions", "1");
        all.put("transaction.state.log.replication.factor", "1");
        all.put("transaction.state.log.min.isr", "1");
        all.put("transaction.state.log.num.partitions", "1");
        all.put("group.initial.rebalance.delay.ms", "0");
        // After a crash the broker waits out its own former session.
        all.put("broker.session.timeout.ms", "4000");
        all.put("broker.heartbeat.interval.ms", "500");

        // Bounded disk, Kafka's own logs included.
        all.put("log.retention.bytes", String.valueOf((long) settings.retentionMegabytes() << 20));
        all.put("log.segment.bytes", String.valueOf(SEGMENT_BYTES));
        all.put("log.retention.check.interval.ms", "5000");
        all.put("log.initial.task.delay.ms", "5000");
        all.put("log.segment.delete.delay.ms", "5000");
        all.put("log.index.size.max.bytes", String.valueOf(1 << 20));
        all.put("offsets.topic.segment.bytes", String.valueOf(8 << 20));
        all.put("metadata.log.segment.bytes", String.valueOf(8 << 20));
        all.put("metadata.max.retention.bytes", String.valueOf(32 << 20));

        // It shares heap and cores with the detector.
        all.put("log.cleaner.dedupe.buffer.size", String.valueOf(4 << 20));
        all.put("num.network.threads", "2");
        all.put("num.io.threads", "2");
        all.put("background.threads", "2");
        all.put("group.coordinator.threads", "1");
        all.put("metric.reporters", "");

        all.putAll(settings.properties());
        return all;
    }

    private static void format(Path logs) throws Exception {
        new Formatter()
                .setPrintStream(new PrintStream(OutputStream.nullOutputStream(), false, UTF_8))
                .setNodeId(NODE)
                .setClusterId(Uuid.randomUuid().toString())
                .setControllerListenerName(CONTROLLER)
                .setReleaseVersion(MetadataVersion.LATEST_PRODUCTION)
                .addDirectory(logs.toString())
                .setMetadataLogDirectory(logs.toString())
                .run();
    }

    @SuppressWarnings("AddressSelection") // HOST is one literal address
    private static int available(int port) throws IOException {
        try (ServerSocket socket = new ServerSocket(port, 1, InetAddress.getByName(HOST))) {
            return socket.getLocalPort();
        } catch (BindException e) {
            throw new IOException(
                    "the broker cannot listen on " + HOST + ":" + port + " (" + e.getMessage()
                            + "); choose another with --kafka-port, or use a broker that runs there with --kafka "
                            + HOST
                            + ":" + port,
                    e);
        }
    }

    private static FileChannel lock(Path dataDir) throws IOException {
        if (dataDir.toAbsolutePath().toString().contains(",")) {
            throw new IOException(dataDir + ": Kafka cannot use a path with a comma; choose another with --data-dir");
        }
        FileChannel file = FileChannel.open(Files.createDirectories(dataDir).resolve("broker.lock"), CREATE, WRITE);
        boolean locked;
        try {
            locked = file.tryLock() != null;
        } catch (OverlappingFileLockException inThisProcess) {
            locked = false;
        }
        if (!locked) {
            file.close();
            throw new IOException(dataDir + ": another broker is using this folder; choose another with --data-dir");
        }
        return file;
    }
}
