package io.shapestream.service;

import static java.util.Map.entry;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.shapestream.detection.FrameResult;
import io.shapestream.detection.FrameResult.Status;
import io.shapestream.kafka.BrokerSettings;
import io.shapestream.kafka.EmbeddedBroker;
import io.shapestream.kafka.FrameSender;
import io.shapestream.kafka.KafkaSettings;
import io.shapestream.kafka.KafkaSettings.Topics;
import io.shapestream.model.BuiltInModels;
import io.shapestream.model.ModelFile;
import io.shapestream.pipeline.ResultFeed;
import io.shapestream.pipeline.StageListener;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.common.acl.AccessControlEntry;
import org.apache.kafka.common.acl.AclBinding;
import org.apache.kafka.common.acl.AclOperation;
import org.apache.kafka.common.acl.AclPermissionType;
import org.apache.kafka.common.resource.PatternType;
import org.apache.kafka.common.resource.ResourcePattern;
import org.apache.kafka.common.resource.ResourceType;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;

/** A real broker whose only listener needs TLS and a SASL password, and which has ACLs for every user but one. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
@SuppressWarnings("NullAway.Init")
class SecurityIT {
    private static final String LOGIN = "org.apache.kafka.common.security.plain.PlainLoginModule required";
    private static final String STORE_PASSWORD = "store-secret";

    private EmbeddedBroker broker;
    private String store;

    @BeforeAll
    void startBroker(@TempDir Path folder) throws Exception {
        store = folder.resolve("broker.p12").toString();
        String keytool =
                Path.of(System.getProperty("java.home"), "bin", "keytool").toString();
        Process making = new ProcessBuilder(
                        keytool,
                        "-genkeypair",
                        "-keyalg",
                        "EC",
                        "-dname",
                        "CN=broker",
                        "-ext",
                        "san=ip:127.0.0.1",
                        "-keystore",
                        store,
                        "-storepass",
                        STORE_PASSWORD)
                .start();
        assertThat(making.waitFor()).isZero();
        broker = EmbeddedBroker.start(new BrokerSettings(
                0,
                folder.resolve("data"),
                256,
                Map.ofEntries(
                        entry("listener.security.protocol.map", "PLAINTEXT:SASL_SSL,CONTROLLER:PLAINTEXT"),
                        entry("inter.broker.listener.name", "PLAINTEXT"),
                        entry("sasl.enabled.mechanisms", "PLAIN"),
                        entry("sasl.mechanism.inter.broker.protocol", "PLAIN"),
                        entry(
                                "listener.name.plaintext.plain.sasl.jaas.config",
                                LOGIN + " username=node password=hunter2 user_node=hunter2 user_limited=hunter4;"),
                        entry("authorizer.class.name", "org.apache.kafka.metadata.authorizer.StandardAuthorizer"),
                        entry("super.users", "User:node;User:ANONYMOUS"),
                        entry("ssl.keystore.location", store),
                        entry("ssl.keystore.password", STORE_PASSWORD),
                        entry("ssl.truststore.location", store),
                        entry("ssl.truststore.password", STORE_PASSWORD))));
    }

    @AfterAll
    void stopBroker() {
        broker.close();
    }

    @Test
    void everyClientOfANodeLogsInOverTls() throws Exception {
        try (Rig rig = new Rig(broker.address())) {
            Map<String, String> secured = secured("username=node password=hunter2;");
            Service node = rig.node(secured, StageListener.NONE);
            List<ResultFeed.Entry> feed = new CopyOnWriteArrayList<>();
            node.stream().feed().subscribe(feed::add);

            try (FrameSender sender = FrameSender.open(rig.settings(secured).kafka())) {
                sender.send("dock", null, Rig.BLANK);
                sender.flush();
            }

            Rig.await().until(() -> !feed.isEmpty());
            assertThat(feed.get(0).result().status()).isEqualTo(Status.OK);
            assertThat(node.stream().frames().fetch(feed.get(0).result().id()).await())
                    .isEqualTo(Rig.BLANK);
        }
    }

    @Test
    void theRightsThatTheManualListsAreEnoughAndResultsWaitForAMissingOne() throws Exception {
        try (Rig rig = new Rig(broker.address())) {
            Map<String, String> owner = secured("username=node password=hunter2;");
            KafkaSettings kafka = rig.settings(owner).kafka();
            rig.node(owner, StageListener.NONE).close(); // it makes the topics
            Map<String, Object> client = new HashMap<>(kafka.client());
            client.put("bootstrap.servers", broker.address());
            try (Admin admin = Admin.create(client);
                    FrameSender sender = FrameSender.open(kafka)) {
                allow(admin, ResourceType.GROUP, kafka.group(), AclOperation.READ);
                Topics topics = kafka.topics();
                for (String topic : List.of(topics.frames(), topics.detections(), topics.models())) {
                    allow(admin, ResourceType.TOPIC, topic, AclOperation.READ);
                }
                Service node = rig.node(secured("username=limited password=hunter4;"), StageListener.NONE);
                List<FrameResult> feed = new CopyOnWriteArrayList<>();
                node.stream().feed().subscribe(entry -> feed.add(entry.result()));
                for (int frame = 0; frame < 10; frame++) {
                    sender.send("dock", String.valueOf(frame), Rig.BLANK);
                }
                sender.flush();
                Rig.await()
                        .until(() -> node.stream().monitor().readiness().stream()
                                .anyMatch(check -> !check.up() && check.detail().contains("give this user Write")));

                allow(admin, ResourceType.TOPIC, topics.detections(), AclOperation.WRITE);
                allow(admin, ResourceType.TOPIC, topics.models(), AclOperation.WRITE);

                Rig.await().until(() -> feed.size() >= 10);
                assertThat(Rig.frameIds(feed, "dock")).isEqualTo(Rig.upTo(10));
                assertThat(node.awaitReady(Rig.PATIENCE)).isTrue();
                node.stream()
                        .models()
                        .publish("mug", ModelFile.toBytes(BuiltInModels.load("mug")))
                        .await();
                assertThat(node.stream().models().detector().classNames()).contains("mug");
            }
        }
    }

    @Test
    void aWrongPasswordKeepsTheNodeUnreadyAndIsNotShown() throws Exception {
        try (Rig rig = new Rig(broker.address())) {
            Service node = rig.launch(secured("username=node password=hunter3;"), StageListener.NONE);

            Rig.await()
                    .untilAsserted(
                            () -> assertThat(node.stream().monitor().readiness().toString())
                                    .contains("cannot log in")
                                    .doesNotContain("hunter3"));
        }
    }

    @Test
    void aCertificateThatIsNotTrustedIsRefused() throws IOException {
        Map<String, String> untrusting = secured("username=node password=hunter2;");
        untrusting.keySet().removeIf(key -> key.contains("truststore"));
        try (Rig rig = new Rig(broker.address())) {
            assertThatThrownBy(() -> FrameSender.open(rig.settings(untrusting).kafka()))
                    .hasMessageContaining("SSL handshake failed");
        }
    }

    @Test
    void aMalformedLoginStopsTheStartWithoutBeingQuoted() throws IOException {
        try (Rig rig = new Rig(broker.address())) {
            assertThatThrownBy(() -> rig.launch(secured("username=node password=my hunter2;"), StageListener.NONE))
                    .hasMessageContaining("sasl.jaas.config")
                    .hasMessageNotContaining("hunter2")
                    .hasNoCause();
        }
    }

    private static void allow(Admin admin, ResourceType type, String name, AclOperation operation) throws Exception {
        AclBinding right = new AclBinding(
                new ResourcePattern(type, name, PatternType.LITERAL),
                new AccessControlEntry("User:limited", "*", operation, AclPermissionType.ALLOW));
        admin.createAcls(List.of(right)).all().get();
        Rig.await()
                .until(() ->
                        !admin.describeAcls(right.toFilter()).values().get().isEmpty());
    }

    private Map<String, String> secured(String login) {
        return new HashMap<>(Map.of(
                "kafka.client.security.protocol",
                "SASL_SSL",
                "kafka.client.sasl.mechanism",
                "PLAIN",
                "kafka.client.sasl.jaas.config",
                LOGIN + " " + login,
                "kafka.client.ssl.truststore.location",
                store,
                "kafka.client.ssl.truststore.password",
                STORE_PASSWORD));
    }
}
