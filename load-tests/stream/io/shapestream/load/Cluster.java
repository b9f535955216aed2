package io.shapestream.load;

import io.shapestream.cli.ShapeStream;
import io.shapestream.kafka.KafkaSettings;
import io.shapestream.kafka.KafkaSettings.Topics;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import org.jspecify.annotations.Nullable;

/** A broker and the nodes around it, each a process on loopback. Closing it kills them all. */
public final class Cluster implements AutoCloseable {
    /** For processes whose start matters more than their speed. */
    public static final List<String> QUICK_START = List.of("-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC");

    private final Path folder;
    private final @Nullable Path launcher;
    private final List<Child> children = new CopyOnWriteArrayList<>();
    private Child broker;
    private String address = "127.0.0.1:0";
    private int streams;

    /** The product runs through {@code launcher}, or with none from this class path. */
    public Cluster(Path folder, @Nullable Path launcher) throws IOException {
        this.folder = folder;
        this.launcher = launcher;
        this.broker = startBroker();
    }

    /** Topics and a group that nothing has used yet. */
    public KafkaSettings newStream(int partitions) {
        String name = "load" + streams++;
        Topics topics = new Topics(name + ".frames", name + ".detections", name + ".models");
        // The cameras outwait any restart of the broker, however slow the machine.
        String patience = String.valueOf(5 * Await.PATIENCE.toMillis());
        Map<String, String> client = Map.of("default.api.timeout.ms", patience);
        Map<String, String> producer = Map.of("delivery.timeout.ms", patience, "max.block.ms", patience);
        return new KafkaSettings(address, name, topics, partitions, client, Map.of(), producer);
    }

    public Node serve(KafkaSettings stream, List<String> javaOptions, String... options) throws IOException {
        return node(serveCommand(javaOptions, options), stream);
    }

    /** A node that has one core to itself, for its compiler and collector too. */
    Node serveOnCore(KafkaSettings stream, String core, String... options) throws IOException {
        ProcessBuilder command = serveCommand(List.of(), options);
        command.command().addAll(0, List.of("taskset", "-c", core));
        return node(command, stream);
    }

    /** A node of one thread that spends this long on a frame by waiting. */
    public Node waitingNode(KafkaSettings stream, long millis) throws IOException {
        List<String> options = new ArrayList<>(QUICK_START);
        options.add("-Xmx128m");
        ProcessBuilder command = Child.java(options, WaitingNodeMain.class, List.of(String.valueOf(millis)));
        command.environment().putAll(Map.of("SHAPESTREAM_PIPELINE_THREADS", "1", "SHAPESTREAM_MODELS", "mug"));
        return node(command, stream);
    }

    /** Runs any command of the product; its standard output is the child's to read. */
    Child run(List<String> arguments) throws IOException {
        return start(product(List.of(), arguments), arguments.get(0));
    }

    /** Stops the broker by SIGKILL or SIGTERM, and starts it again on the same port and data. */
    public void restartBroker(boolean kill) throws IOException, InterruptedException {
        if (kill) {
            broker.kill();
        } else {
            broker.terminate();
        }
        broker = startBroker();
    }

    public Child broker() {
        return broker;
    }

    Path folder() {
        return folder;
    }

    void killNodes() {
        children.stream().filter(child -> !child.equals(broker)).forEach(Child::kill);
    }

    @Override
    public void close() {
        children.forEach(Child::kill);
    }

    private Child startBroker() throws IOException {
        List<String> options = new ArrayList<>(QUICK_START);
        options.addAll(List.of("-Xmx512m", "-Dorg.slf4j.simpleLogger.defaultLogLevel=error"));
        String port = address.substring(address.indexOf(':') + 1);
        List<String> arguments = List.of(port, folder.resolve("broker").toString());
        Child started = start(Child.java(options, BrokerMain.class, arguments), "broker");
        address = started.awaitLog("listening on (\\S+:\\d+)\\.");
        return started;
    }

    private ProcessBuilder serveCommand(List<String> javaOptions, String... options) {
        List<String> arguments = new ArrayList<>(List.of("serve"));
        arguments.addAll(List.of(options));
        return product(javaOptions, arguments);
    }

    private ProcessBuilder product(List<String> javaOptions, List<String> arguments) {
        if (launcher == null) {
            return Child.java(javaOptions, ShapeStream.class, arguments);
        }
        List<String> command = new ArrayList<>(List.of("sh", launcher.toString()));
        command.addAll(arguments);
        ProcessBuilder builder = new ProcessBuilder(command);
        builder.environment().merge("JAVA_OPTS", String.join(" ", javaOptions), (theirs, ours) -> theirs + " " + ours);
        return builder;
    }

    private Node node(ProcessBuilder command, KafkaSettings stream) throws IOException {
        command.environment()
                .putAll(Map.of(
                        "SHAPESTREAM_HTTP_PORT", "0",
                        "SHAPESTREAM_KAFKA_BOOTSTRAP", stream.bootstrap(),
                        "SHAPESTREAM_KAFKA_GROUP", stream.group(),
                        "SHAPESTREAM_KAFKA_PARTITIONS", String.valueOf(stream.partitions()),
                        "SHAPESTREAM_KAFKA_TOPICS_FRAMES", stream.topics().frames(),
                        "SHAPESTREAM_KAFKA_TOPICS_DETECTIONS", stream.topics().detections(),
                        "SHAPESTREAM_KAFKA_TOPICS_MODELS", stream.topics().models()));
        return new Node(start(command, stream.group() + "-node"));
    }

    private Child start(ProcessBuilder command, String name) throws IOException {
        Child child = new Child(command, folder.resolve(children.size() + "-" + name + ".log"));
        children.add(child);
        return child;
    }
}
