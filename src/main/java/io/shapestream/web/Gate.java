package io.shapestream.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.netty.util.NetUtil;
import io.vertx.core.http.HttpHeaders;
import io.vertx.core.http.HttpMethod;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.core.http.HttpServerResponse;
import io.vertx.core.net.HostAndPort;
import io.vertx.ext.web.RoutingContext;
import java.security.MessageDigest;
import java.util.Base64;
import java.util.Locale;

/** Decides who is served: it checks the Host and the origin of every request, and the token of those for the API. */
final class Gate {

    /** Browsers cannot put a header on a WebSocket, so they offer the token, in base64url, as a subprotocol. */
    private static final String TOKEN_PROTOCOL = "token.";

    private static final String BEARER = "Bearer ";
    private static final String CONTENT_POLICY = "default-src 'none'; script-src 'self'; style-src 'self';"
            + " img-src 'self'; connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none';"
            + " require-trusted-types-for 'script'";

    private final WebSettings settings;

    Gate(WebSettings settings) {
        this.settings = settings;
    }

    void checkSite(RoutingContext context) {
        HttpServerRequest request = context.request();
        context.response()
                .putHeader("Content-Security-Policy", CONTENT_POLICY)
                .putHeader("X-Content-Type-Options", "nosniff")
                .putHeader("Cross-Origin-Resource-Policy", "same-origin")
                .putHeader("Referrer-Policy", "same-origin")
                .putHeader(HttpHeaders.CACHE_CONTROL, "no-store");
        HostAndPort authority = request.authority();
        if (authority != null && !expected(authority.host().toLowerCase(Locale.ROOT))) {
            throw new Refusal(403, "the host name '" + authority.host() + "' is not listed in http.allowedHosts");
        }
        String origin = request.getHeader(HttpHeaders.ORIGIN);
        if (origin != null && settings.allowedOrigins().contains(origin)) {
            shareWith(origin, context);
        } else if (origin == null ? embeddedElsewhere(request) : !isOwn(origin, request)) {
            throw new Refusal(403, "pages of other sites are served only if listed in http.allowedOrigins");
        } else {
            context.next();
        }
    }

    void checkToken(RoutingContext context) {
        String token = settings.token();
        // The offer goes first: the comparison's time depends only on its first argument's length.
        if (token != null && !MessageDigest.isEqual(offeredToken(context.request()), token.getBytes(UTF_8))) {
            context.response().putHeader("WWW-Authenticate", "Bearer realm=\"ShapeStream\"");
            throw new Refusal(401, "the token is missing or wrong; send it as 'Authorization: Bearer TOKEN'");
        }
        context.next();
    }

    /**
     * A site can point its own name at this machine and so pass for the same origin, which is why names must be listed.
     * It cannot do that with an address, and behind a port mapping we cannot know which addresses are ours.
     */
    private boolean expected(String host) {
        boolean address = NetUtil.isValidIpV4Address(host) || NetUtil.isValidIpV6Address(host);
        return WebSettings.isLoopback(host)
                || host.equalsIgnoreCase(settings.host())
                || settings.allowedHosts().contains(host)
                || (address && !WebSettings.isLoopback(settings.host()));
    }

    /** Either scheme will do without TLS, since a proxy in front may have ended it. */
    private static boolean isOwn(String origin, HttpServerRequest request) {
        String host = request.getHeader(HttpHeaders.HOST);
        return origin.equalsIgnoreCase("https://" + host)
                || (!request.isSSL() && origin.equalsIgnoreCase("http://" + host));
    }

    /** An image or script tag sends no Origin. A link from another site to the page itself is fine. */
    private static boolean embeddedElsewhere(HttpServerRequest request) {
        String site = request.getHeader("Sec-Fetch-Site");
        boolean link = "document".equals(request.getHeader("Sec-Fetch-Dest")) && "/".equals(request.path());
        return ("cross-site".equals(site) || "same-site".equals(site)) && !link;
    }

    private static void shareWith(String origin, RoutingContext context) {
        HttpServerResponse response = context.response()
                .putHeader(HttpHeaders.ACCESS_CONTROL_ALLOW_ORIGIN, origin)
                .putHeader(HttpHeaders.VARY, "Origin");
        if (context.request().method().equals(HttpMethod.OPTIONS)) {
            response.putHeader(HttpHeaders.ACCESS_CONTROL_ALLOW_METHODS, "GET, POST, PUT, DELETE")
                    .putHeader(HttpHeaders.ACCESS_CONTROL_ALLOW_HEADERS, "Authorization, Content-Type")
                    .putHeader(HttpHeaders.ACCESS_CONTROL_MAX_AGE, "600")
                    .setStatusCode(204)
                    .end();
        } else {
            context.next();
        }
    }

    private static byte[] offeredToken(HttpServerRequest request) {
        String header = request.getHeader(HttpHeaders.AUTHORIZATION);
        if (header != null && header.regionMatches(true, 0, BEARER, 0, BEARER.length())) {
            return header.substring(BEARER.length()).strip().getBytes(UTF_8);
        }
        String protocols = String.join(",", request.headers().getAll("Sec-WebSocket-Protocol"));
        for (String protocol : protocols.split(",", -1)) {
            if (protocol.strip().startsWith(TOKEN_PROTOCOL)) {
                try {
                    return Base64.getUrlDecoder().decode(protocol.strip().substring(TOKEN_PROTOCOL.length()));
                } catch (IllegalArgumentException notBase64) {
                    break;
                }
            }
        }
        return new byte[0];
    }
}
