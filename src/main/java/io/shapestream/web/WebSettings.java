package io.shapestream.web;

import io.netty.util.NetUtil;
import java.net.InetAddress;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Where the HTTP server listens and whom it serves. Start from {@link #DEFAULTS}.
 *
 * @param port 0 takes a free one
 * @param token guards everything under /api; required unless the host is a loopback address
 * @param tls null serves plain HTTP
 * @param allowedHosts names that clients may reach the server by, besides localhost and the host itself
 * @param allowedOrigins other sites whose pages may call the API, such as https://wall.example.com
 * @param maxBodyBytes the largest image or model in a request
 * @param maxConnections open at once, viewers of the feed included
 */
public record WebSettings(
        String host,
        int port,
        @Nullable String token,
        @Nullable Tls tls,
        List<String> allowedHosts,
        List<String> allowedOrigins,
        int maxBodyBytes,
        int maxConnections) {

    private static final Pattern TOKEN = Pattern.compile("[!-~]{1,1024}");
    private static final Pattern HOST = Pattern.compile("[a-z0-9_.-]+|\\[[0-9a-f:.]+]");
    private static final Pattern ORIGIN = Pattern.compile("https?://(" + HOST + ")(:\\d{1,5})?");

    public static final WebSettings DEFAULTS =
            new WebSettings("127.0.0.1", 8080, null, null, List.of(), List.of(), 32 << 20, 4096);

    /** A certificate chain and its unencrypted private key, both PEM files. */
    public record Tls(Path certificate, Path key) {}

    public WebSettings {
        require(!host.isBlank(), "the HTTP host is empty");
        require(port >= 0 && port <= 65535, "the HTTP port must be from 0 to 65535, not " + port);
        require(
                token != null || isLoopback(host),
                "other machines can reach " + host + ", so a token is required: set one (openssl rand -hex 24 makes a"
                        + " good one), or listen on 127.0.0.1");
        require(
                token == null || TOKEN.matcher(token).matches(),
                "the token must be 1 to 1024 ASCII letters, digits or signs, with no spaces");
        require(maxBodyBytes >= 1024, "the largest body must be at least 1024 bytes, not " + maxBodyBytes);
        require(maxConnections >= 1, "the most connections must be 1 or more, not " + maxConnections);
        allowedHosts = checked(allowedHosts, HOST, "a host name without scheme or port, such as vision.example.com");
        allowedOrigins = checked(allowedOrigins, ORIGIN, "an origin such as https://wall.example.com");
    }

    public WebSettings withPort(int value) {
        return new WebSettings(host, value, token, tls, allowedHosts, allowedOrigins, maxBodyBytes, maxConnections);
    }

    /** The page's address, for a server that listens on this port. */
    public String address(int actualPort) {
        String name = host.equals("0.0.0.0") || host.equals("::") ? "localhost" : host;
        return (tls == null ? "http://" : "https://") + NetUtil.toSocketAddressString(name, actualPort) + "/";
    }

    /** Leaves out the token, so that settings can be logged. */
    @Override
    public String toString() {
        return address(port) + (token == null ? "" : " with a token");
    }

    /** Never asks DNS: a name other than localhost could come to mean any address. */
    static boolean isLoopback(String host) {
        InetAddress literal = NetUtil.createInetAddressFromIpAddressString(host);
        return literal == null ? host.equalsIgnoreCase("localhost") : literal.isLoopbackAddress();
    }

    private static List<String> checked(List<String> values, Pattern form, String expected) {
        List<String> plain = values.stream()
                .map(value -> value.toLowerCase(Locale.ROOT).replaceFirst("/$", ""))
                .toList();
        plain.forEach(value -> require(form.matcher(value).matches(), "'" + value + "' is not " + expected));
        return plain;
    }

    private static void require(boolean holds, String message) {
        if (!holds) {
            throw new IllegalArgumentException(message);
        }
    }
}
