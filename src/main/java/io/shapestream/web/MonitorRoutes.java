package io.shapestream.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.shapestream.pipeline.Monitor;
import io.shapestream.pipeline.StreamAccess;
import io.vertx.core.http.HttpMethod;
import io.vertx.core.json.JsonArray;
import io.vertx.core.json.JsonObject;
import io.vertx.ext.web.Route;
import io.vertx.ext.web.Router;
import io.vertx.ext.web.RoutingContext;
import java.util.List;

/** Probes, metrics and the node's status. */
final class MonitorRoutes {

    private final Monitor monitor;
    private final StreamAccess stream;

    MonitorRoutes(StreamAccess stream) {
        this.stream = stream;
        this.monitor = stream.monitor();
    }

    void mount(Router router) {
        probe(router, "/health/live").handler(request -> health(request, monitor.liveness()));
        probe(router, "/health/ready").handler(request -> health(request, monitor.readiness()));
        router.get("/metrics")
                .handler(request -> Replies.send(
                        request,
                        Monitor.METRICS_TYPE,
                        request.vertx()
                                .executeBlocking(() -> monitor.metricsText().getBytes(UTF_8))));
        router.get("/api/v1/status").handler(this::status);
    }

    /** Some probes, such as wget --spider, send HEAD. */
    private static Route probe(Router router, String path) {
        return router.route(path).method(HttpMethod.GET).method(HttpMethod.HEAD);
    }

    private static void health(RoutingContext request, List<Monitor.Check> checks) {
        JsonArray each = new JsonArray();
        for (Monitor.Check check : checks) {
            each.add(JsonObject.of("name", check.name(), "status", word(check.up()), "detail", check.detail()));
        }
        request.response().setStatusCode(allUp(checks) ? 200 : 503);
        Replies.json(request, JsonObject.of("status", word(allUp(checks)), "checks", each));
    }

    private void status(RoutingContext request) {
        Monitor.Overview overview = monitor.overview();
        Replies.json(
                request,
                new JsonObject()
                        .put("node", overview.node())
                        .put("ready", allUp(monitor.readiness()))
                        .put("mode", overview.mode())
                        .put("kafka", overview.kafka())
                        .put("framesTopic", overview.framesTopic())
                        .put("lag", overview.lag())
                        .put("model", stream.models().detector().modelHash())
                        .put("minScore", stream.intake().searchOptions(null).minScore())
                        .put("time", System.currentTimeMillis()));
    }

    private static boolean allUp(List<Monitor.Check> checks) {
        return checks.stream().allMatch(Monitor.Check::up);
    }

    private static String word(boolean up) {
        return up ? "UP" : "DOWN";
    }
}
