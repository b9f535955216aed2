package io.shapestream.web;

import static java.util.Objects.requireNonNullElse;

import io.shapestream.image.ImageException;
import io.shapestream.model.ModelException;
import io.shapestream.pipeline.PipelineFullException;
import io.shapestream.training.TrainingException;
import io.vertx.core.Future;
import io.vertx.core.Vertx;
import io.vertx.core.buffer.Buffer;
import io.vertx.core.http.HttpConnection;
import io.vertx.core.http.HttpHeaders;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.core.http.HttpServerResponse;
import io.vertx.core.json.JsonObject;
import io.vertx.ext.web.RoutingContext;
import java.io.IOException;
import java.util.NoSuchElementException;
import java.util.concurrent.TimeoutException;
import org.jspecify.annotations.Nullable;

/** Ends requests: with JSON, with bytes, or with the status and message that a failure calls for. */
final class Replies {

    static final String JSON = "application/json";
    static final String BYTES = "application/octet-stream";

    /** A refused sender gets this long to finish its body and read the answer. */
    private static final long DRAIN_MILLIS = 10_000;

    private static final System.Logger LOG = System.getLogger(Replies.class.getName());

    private Replies() {}

    static void json(RoutingContext request, JsonObject body) {
        send(request, JSON, body.toBuffer());
    }

    static void send(RoutingContext request, String type, Buffer body) {
        HttpServerResponse response = request.response();
        if (!response.closed() && !response.ended()) {
            response.putHeader(HttpHeaders.CONTENT_TYPE, type).end(body);
        }
    }

    /** Answers with the bytes once they are there, or with the failure. */
    static void send(RoutingContext request, String type, Future<byte[]> body) {
        body.onSuccess(bytes -> send(request, type, Buffer.buffer(bytes))).onFailure(request::fail);
    }

    /** The same outcome on the caller's event loop, which owns the state of every route. */
    static <T> Future<T> here(Future<T> elsewhere) {
        return Future.fromCompletionStage(elsewhere.toCompletionStage(), Vertx.currentContext());
    }

    /** The router's failure handler. */
    static void failure(RoutingContext request) {
        Throwable cause = request.failure();
        int status = statusOf(cause, request.statusCode());
        if (status == 500) {
            LOG.log(System.Logger.Level.ERROR, "An HTTP request failed", cause);
            refuse(request, status, "the server failed; its log has the cause");
        } else {
            String message = cause == null ? null : cause.getMessage();
            refuse(request, status, requireNonNullElse(message, "the request is malformed"));
        }
    }

    static void refuse(RoutingContext request, int status, String message) {
        HttpServerResponse response = request.response();
        if (response.headWritten() || response.closed()) {
            return;
        }
        if (status == 429) {
            response.putHeader("Retry-After", "1");
        }
        HttpServerRequest incoming = request.request();
        if (!incoming.isEnded() && hasBody(incoming)) {
            // Closing at once would reset the connection before a client that is still sending reads the reason.
            response.putHeader(HttpHeaders.CONNECTION, HttpHeaders.CLOSE);
            HttpConnection connection = incoming.connection();
            request.vertx().setTimer(DRAIN_MILLIS, timer -> connection.close());
        }
        response.setStatusCode(status);
        json(request, new JsonObject().put("status", "failed").put("error", message));
    }

    private static boolean hasBody(HttpServerRequest request) {
        return request.headers().contains(HttpHeaders.TRANSFER_ENCODING)
                || !requireNonNullElse(request.getHeader(HttpHeaders.CONTENT_LENGTH), "0")
                        .equals("0");
    }

    private static int statusOf(@Nullable Throwable cause, int routerStatus) {
        if (cause instanceof Refusal refusal) {
            return refusal.status();
        } else if (cause instanceof ImageException || cause instanceof ModelException) {
            return 400;
        } else if (cause instanceof NoSuchElementException) {
            return 404;
        } else if (cause instanceof TrainingException) {
            return 422;
        } else if (cause instanceof PipelineFullException) {
            return 429;
        } else if (cause instanceof TimeoutException || cause instanceof IOException) {
            return 503;
        }
        return routerStatus >= 400 ? routerStatus : 500;
    }
}
