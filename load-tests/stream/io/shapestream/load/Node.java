package io.shapestream.load;

import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse.BodyHandlers;
import java.util.List;

/** One running {@code serve}. */
public record Node(Child child) {
    static final HttpClient HTTP =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

    /** The page's address, once the node is ready. */
    public URI awaitReady() throws IOException {
        return URI.create(child.awaitLog("watch (http://\\S+/)"));
    }

    /** Whether a result's {@code node} means this process. */
    boolean isNamed(String name) {
        return name.endsWith("-" + child.process().pid());
    }

    /** The sum of the samples that start with this name and hold this label, such as {@code area="heap"}. */
    double metric(String name, String label) throws IOException, InterruptedException {
        HttpRequest request = HttpRequest.newBuilder(awaitReady().resolve("metrics"))
                .timeout(Await.PATIENCE)
                .build();
        return HTTP.send(request, BodyHandlers.ofString())
                .body()
                .lines()
                .filter(line -> (line.startsWith(name + " ") || line.startsWith(name + "{")) && line.contains(label))
                .mapToDouble(line -> Double.parseDouble(line.substring(line.lastIndexOf(' ') + 1)))
                .sum();
    }

    /** Waits until the nodes hold equal shares of the partitions. */
    public static void awaitBalance(List<Node> nodes, int partitions) {
        Await.until("equal shares", () -> {
            for (Node node : nodes) {
                if (node.metric("shapestream_partitions", "") * nodes.size() != partitions) {
                    return false;
                }
            }
            return true;
        });
    }
}
