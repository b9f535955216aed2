package io.shapestream.web;

import io.shapestream.pipeline.StreamAccess;
import io.vertx.core.Future;
import io.vertx.core.VerticleBase;
import io.vertx.core.Vertx;
import io.vertx.core.http.HttpServerOptions;
import io.vertx.core.net.PemKeyCertOptions;
import io.vertx.ext.web.Router;
import java.io.IOException;
import java.net.BindException;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The HTTP server of one node. It runs on one event loop and leaves all computing to other threads. */
public final class WebServer {

    /** A request that waits its turn to be taught, on a busy node, is idle too. */
    private static final int IDLE_SECONDS = 300;

    private static final System.Logger LOG = System.getLogger(WebServer.class.getName());

    private final Vertx vertx;
    private final String deployment;
    private final int port;

    private WebServer(Vertx vertx, String deployment, int port) {
        this.vertx = vertx;
        this.deployment = deployment;
        this.port = port;
    }

    /** Fails with an {@link IOException} that gives the remedy if the port is taken or the TLS files are unusable. */
    public static Future<WebServer> start(Vertx vertx, WebSettings settings, StreamAccess stream) {
        Listener listener = new Listener(settings, stream);
        return vertx.deployVerticle(listener)
                .map(deployment -> new WebServer(vertx, deployment, listener.port))
                .recover(cause -> Future.failedFuture(explained(cause, settings)));
    }

    /** The port that it listens on, which is a free one if the settings said 0. */
    public int port() {
        return port;
    }

    public Future<Void> close() {
        return vertx.undeploy(deployment);
    }

    private static IOException explained(Throwable cause, WebSettings settings) {
        WebSettings.Tls tls = settings.tls();
        String remedy = cause instanceof BindException || tls == null
                ? "choose another port with --port, or check http.host"
                : tls.certificate() + " and " + tls.key() + " must be a PEM certificate and its unencrypted key";
        return new IOException(
                "cannot serve HTTP on " + settings.host() + ":" + settings.port() + " (" + cause.getMessage() + "); "
                        + remedy,
                cause);
    }

    private static final class Listener extends VerticleBase {
        private final WebSettings settings;
        private final StreamAccess stream;
        private @Nullable Feed feed;
        private volatile int port;

        Listener(WebSettings settings, StreamAccess stream) {
            this.settings = settings;
            this.stream = stream;
        }

        @Override
        public Future<?> start() {
            return vertx.createHttpServer(options())
                    .connectionHandler(new Connections(settings.maxConnections())::admit)
                    .exceptionHandler(broken -> LOG.log(System.Logger.Level.DEBUG, "A connection broke", broken))
                    .requestHandler(routes())
                    .listen(settings.port(), settings.host())
                    .map(server -> port = server.actualPort());
        }

        @Override
        public Future<?> stop() {
            if (feed != null) {
                feed.stop();
            }
            return Future.succeededFuture();
        }

        private HttpServerOptions options() {
            // HTTP/1.1 alone, so that the limit on connections also bounds the requests in progress.
            HttpServerOptions options = new HttpServerOptions()
                    .setHttp2ClearTextEnabled(false)
                    .setUseAlpn(false)
                    .setIdleTimeout(IDLE_SECONDS)
                    .setMaxChunkSize(1 << 16)
                    .setMaxHeaderSize(1 << 15)
                    .setUseSemicolonAsQueryParamDelimiter(false)
                    .setWebSocketSubProtocols(List.of(Feed.PROTOCOL))
                    .setPerMessageWebSocketCompressionSupported(false)
                    .setPerFrameWebSocketCompressionSupported(false)
                    .setWebSocketClosingTimeout(1)
                    .setMaxWebSocketFrameSize(4096)
                    .setMaxWebSocketMessageSize(4096);
            WebSettings.Tls tls = settings.tls();
            if (tls != null) {
                options.setSsl(true)
                        .setKeyCertOptions(new PemKeyCertOptions()
                                .setCertPath(tls.certificate().toAbsolutePath().toString())
                                .setKeyPath(tls.key().toAbsolutePath().toString()));
            }
            return options;
        }

        private Router routes() {
            Router router = Router.router(vertx);
            Gate gate = new Gate(settings);
            router.route().handler(gate::checkSite).failureHandler(Replies::failure);
            router.route("/api/*").handler(gate::checkToken);

            Uploads uploads = new Uploads(settings.maxBodyBytes());
            TeachingRoutes teaching = new TeachingRoutes(vertx, uploads);
            feed = new Feed(context, stream.feed(), stream.monitor().meters());
            feed.mount(router);
            teaching.mount(router);
            new DetectionRoutes(stream, teaching, uploads).mount(router);
            new PictureRoutes(vertx, stream.frames(), uploads).mount(router);
            new ModelRoutes(stream.models(), uploads).mount(router);
            new MonitorRoutes(stream).mount(router);
            PageRoutes.mount(router);

            Map.of(
                            400, "the address is malformed",
                            404, "nothing is at this address; /openapi.json lists what there is",
                            405, "this address takes another method; /openapi.json says which")
                    .forEach((status, message) ->
                            router.errorHandler(status, request -> Replies.refuse(request, status, message)));
            return router;
        }
    }
}
