package io.shapestream.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.KeyStore;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import javax.net.ssl.SSLContext;
import javax.net.ssl.TrustManagerFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class GateTest extends ServerFixture {

    private static final String TOKEN = "open?sesame>+/=";
    private static final WebSettings GUARDED = new WebSettings(
            "127.0.0.1", 0, TOKEN, null, List.of("Vision.Test"), List.of("https://wall.test/"), 1 << 20, 100);

    @ParameterizedTest
    @ValueSource(strings = {"0.0.0.0", "::", "192.0.2.7", "vision.test", "127.0.0.1.test"})
    void anAddressThatOthersCanReachNeedsAToken(String host) {
        assertThatThrownBy(() -> new WebSettings(host, 0, null, null, List.of(), List.of(), 1 << 20, 1))
                .hasMessageContaining("a token is required");
    }

    @Test
    void settingsNeverShowTheToken() {
        assertThat(GUARDED.toString()).doesNotContain(TOKEN);
    }

    @Test
    void theTokenGuardsAllDataButNotProbesOrThePagesFiles() throws Exception {
        Client client = serve(GUARDED);

        for (String path : List.of(
                "/api/v1/status",
                "/api/v1/models",
                "/api/v1/frames/a-0-0",
                "/api/v1/frames/a-0-0/picture",
                "/page/../api/v1/models",
                "//api/v1/models",
                "/%61pi/v1/models")) {
            assertThat(client.get(path).status()).as(path).isEqualTo(401);
            assertThat(client.get(path, "Authorization", "Bearer open").status())
                    .isEqualTo(401);
        }
        assertThat(client.post("/api/v1/detect", new byte[9]).status()).isEqualTo(401);
        assertThat(client.get("/api/v1/models", "Authorization", "bearer " + TOKEN)
                        .status())
                .isEqualTo(200);
        for (String path : List.of("/", "/page/main.js", "/health/ready", "/metrics", "/openapi.json")) {
            assertThat(client.get(path).status()).as(path).isEqualTo(200);
        }
    }

    @Test
    void theFeedTakesTheTokenAsAHeaderOrASubprotocol() throws Exception {
        Client client = serve(GUARDED);
        String offer = "Sec-WebSocket-Protocol: shapestream, token.";
        String encoded = Base64.getUrlEncoder().withoutPadding().encodeToString(TOKEN.getBytes(UTF_8));

        assertThat(client.statusOf(Client.feedUpgrade())).isEqualTo(401);
        assertThat(client.statusOf(Client.feedUpgrade(offer + "!"))).isEqualTo(401);
        assertThat(client.statusOf(Client.feedUpgrade(offer + encoded))).isEqualTo(101);
        assertThat(client.statusOf(Client.feedUpgrade("Authorization: Bearer " + TOKEN)))
                .isEqualTo(101);
    }

    @Test
    void onlyExpectedHostNamesAreServed() throws Exception {
        Client client = serve(GUARDED);

        for (String host : List.of("localhost:1", "LOCALHOST", "127.0.0.1", "[::1]:8080", "vision.test:443")) {
            assertThat(client.statusOf("GET / HTTP/1.1", "Host: " + host))
                    .as(host)
                    .isEqualTo(200);
        }
        for (String host : List.of("other.test", "localhost.other.test", "192.0.2.7")) {
            assertThat(client.statusOf("GET / HTTP/1.1", "Host: " + host))
                    .as(host)
                    .isEqualTo(403);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"https://other.test", "http://localhost:1", "null"})
    void anotherSitesPageIsRefused(String origin) throws Exception {
        Client client = serve();

        assertThat(client.post("/api/v1/detect", new byte[9], "Origin", origin).status())
                .isEqualTo(403);
        assertThat(client.statusOf(Client.feedUpgrade("Origin: " + origin))).isEqualTo(403);
        assertThat(client.statusOf(Client.feedUpgrade("Origin: http://localhost")))
                .isEqualTo(101);
        assertThat(stream.searches).isEmpty();
    }

    @Test
    void anotherSiteMayLinkToThePageButNotEmbedAPicture() throws Exception {
        Client client = serve();

        assertThat(client.get("/", "Sec-Fetch-Site", "cross-site", "Sec-Fetch-Dest", "document")
                        .status())
                .isEqualTo(200);
        assertThat(client.get("/api/v1/frames/a-0-0/picture", "Sec-Fetch-Site", "cross-site", "Sec-Fetch-Dest", "image")
                        .status())
                .isEqualTo(403);
    }

    @Test
    void aListedOriginPassesItsPreflightButStillNeedsTheToken() throws Exception {
        Client client = serve(GUARDED);

        Client.Answer preflight = client.send(
                "OPTIONS", "/api/v1/detect", HttpRequest.BodyPublishers.noBody(), "Origin", "https://wall.test");

        assertThat(preflight.status()).isEqualTo(204);
        assertThat(preflight.header("Access-Control-Allow-Origin")).isEqualTo("https://wall.test");
        assertThat(client.get("/api/v1/models", "Origin", "https://wall.test").status())
                .isEqualTo(401);
    }

    @Test
    void servesTlsFromPemFiles(@TempDir Path folder) throws Exception {
        KeyStore keys = selfSigned(folder.resolve("keys.p12"));
        Path certificate = pem(
                folder.resolve("cert.pem"),
                "CERTIFICATE",
                keys.getCertificate("web").getEncoded());
        Path key = pem(
                folder.resolve("key.pem"),
                "PRIVATE KEY",
                keys.getKey("web", "secret".toCharArray()).getEncoded());
        TrustManagerFactory trust = TrustManagerFactory.getInstance("PKIX");
        trust.init(keys);
        SSLContext context = SSLContext.getInstance("TLS");
        context.init(null, trust.getTrustManagers(), null);

        int port = serve(withTls(certificate, key)).port();
        HttpResponse<String> answer = HttpClient.newBuilder()
                .sslContext(context)
                .proxy(HttpClient.Builder.NO_PROXY)
                .build()
                .send(
                        HttpRequest.newBuilder(URI.create("https://127.0.0.1:" + port + "/health/live"))
                                .build(),
                        HttpResponse.BodyHandlers.ofString());

        assertThat(answer.body()).contains("UP");
        assertThatThrownBy(() -> serve(withTls(key, certificate))).hasMessageContaining("must be a PEM certificate");
    }

    private static WebSettings withTls(Path certificate, Path key) {
        return new WebSettings(
                "127.0.0.1", 0, null, new WebSettings.Tls(certificate, key), List.of(), List.of(), 1024, 9);
    }

    private static KeyStore selfSigned(Path file) throws Exception {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "keytool").toString()));
        command.addAll(
                List.of("-genkeypair -alias web -keyalg EC -dname CN=test -ext san=ip:127.0.0.1".split(" ", -1)));
        command.addAll(List.of("-storepass", "secret", "-keystore", file.toString()));
        assertThat(new ProcessBuilder(command).start().waitFor()).isZero();
        return KeyStore.getInstance(file.toFile(), "secret".toCharArray());
    }

    private static Path pem(Path file, String kind, byte[] der) throws IOException {
        String body = Base64.getMimeEncoder().encodeToString(der);
        return Files.writeString(file, "-----BEGIN " + kind + "-----\n" + body + "\n-----END " + kind + "-----\n");
    }
}
