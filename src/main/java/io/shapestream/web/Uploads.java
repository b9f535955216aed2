package io.shapestream.web;

import io.vertx.core.Future;
import io.vertx.core.Promise;
import io.vertx.core.buffer.Buffer;
import io.vertx.core.http.HttpHeaders;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.ext.web.RoutingContext;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * Reads request bodies, under a limit for each and a limit for all together. Vert.x's BodyHandler has no shared limit,
 * and would parse an image as a form under the content type that curl sends by default.
 */
final class Uploads {

    private static final long DEADLINE_SECONDS = 300;
    private static final int FULL_BODIES_AT_ONCE = 3;

    private final int maxBytes;
    private long held;

    Uploads(int maxBytes) {
        this.maxBytes = maxBytes;
    }

    /** The whole body, which counts against the shared limit until the request is answered. */
    Future<byte[]> read(RoutingContext context) {
        HttpServerRequest request = context.request();
        String type = request.getHeader(HttpHeaders.CONTENT_TYPE);
        if (type != null && type.toLowerCase(Locale.ROOT).startsWith("multipart/")) {
            throw new Refusal(400, "send the file itself as the body, not a form: curl --data-binary @FILE");
        }
        String declared = request.getHeader(HttpHeaders.CONTENT_LENGTH);
        if (declared != null && Long.parseLong(declared) > maxBytes) {
            throw tooLarge();
        }
        if ("100-continue".equalsIgnoreCase(request.getHeader(HttpHeaders.EXPECT))) {
            context.response().writeContinue();
        }
        Upload upload = new Upload();
        long deadline = context.vertx()
                .setTimer(
                        DEADLINE_SECONDS * 1000,
                        timer -> upload.fail(new Refusal(408, "the body took over " + DEADLINE_SECONDS + " seconds")));
        context.addEndHandler(ended -> {
            context.vertx().cancelTimer(deadline);
            upload.release();
        });
        request.handler(upload::add).endHandler(end -> upload.finish());
        return upload.body.future();
    }

    private Refusal tooLarge() {
        return new Refusal(413, "the body is larger than the limit of " + maxBytes + " bytes (http.maxBodyBytes)");
    }

    private final class Upload {
        private final Promise<byte[]> body = Promise.promise();
        private @Nullable Buffer received = Buffer.buffer();
        private long counted;

        void add(Buffer chunk) {
            if (received == null) {
                return;
            }
            if (counted + chunk.length() > maxBytes) {
                fail(tooLarge());
            } else if (held + chunk.length() > (long) FULL_BODIES_AT_ONCE * maxBytes) {
                fail(new Refusal(429, "too many large uploads are in progress; try again shortly"));
            } else {
                received.appendBuffer(chunk);
                counted += chunk.length();
                held += chunk.length();
            }
        }

        void finish() {
            if (received != null && counted == 0) {
                fail(new Refusal(400, "the body is empty; send the file's bytes: curl --data-binary @FILE"));
            } else if (received != null) {
                byte[] bytes = received.getBytes();
                received = null;
                body.complete(bytes);
            }
        }

        void fail(Refusal refusal) {
            received = null;
            body.tryFail(refusal);
        }

        void release() {
            received = null;
            held -= counted;
            counted = 0;
        }
    }
}
