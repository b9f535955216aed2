package io.shapestream.web;

import static java.util.Objects.requireNonNull;

import io.vertx.core.http.HttpMethod;
import io.vertx.ext.web.Router;
import io.vertx.ext.web.RoutingContext;
import java.io.IOException;
import java.io.InputStream;
import java.util.Map;

/** The page's own files and the API's description, from the jar. They hold no data, so they need no token. */
final class PageRoutes {

    private static final Map<String, String> TYPES = Map.of(
            "html", "text/html; charset=utf-8",
            "js", "text/javascript; charset=utf-8",
            "css", "text/css; charset=utf-8",
            "svg", "image/svg+xml",
            "json", Replies.JSON);

    private PageRoutes() {}

    static void mount(Router router) {
        router.route("/")
                .method(HttpMethod.GET)
                .method(HttpMethod.HEAD)
                .handler(request -> send(request, "page/index.html"));
        router.get("/openapi.json").handler(request -> send(request, "openapi.json"));
        router.getWithRegex("/page/(?<file>[a-z-]+\\.(?:js|css|svg))")
                .handler(request -> send(request, "page/" + request.pathParam("file")));
    }

    /** Vert.x's StaticHandler would unpack the jar's files to disk, which a read-only container does not allow. */
    private static void send(RoutingContext request, String resource) {
        String type = requireNonNull(TYPES.get(resource.substring(resource.lastIndexOf('.') + 1)));
        Replies.send(request, type, request.vertx().executeBlocking(() -> read(resource), false));
    }

    private static byte[] read(String resource) throws IOException {
        try (InputStream in = PageRoutes.class.getResourceAsStream(resource)) {
            if (in == null) {
                throw new Refusal(404, "the page has no such file");
            }
            return in.readAllBytes();
        }
    }
}
