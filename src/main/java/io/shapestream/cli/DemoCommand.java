package io.shapestream.cli;

import static java.util.Objects.requireNonNullElse;

import io.shapestream.demo.DemoCamera;
import io.shapestream.kafka.BrokerSettings;
import io.shapestream.kafka.FrameSender;
import io.shapestream.pipeline.CameraOptions;
import io.shapestream.pipeline.Mode;
import io.shapestream.service.Service;
import io.shapestream.service.Settings;
import io.shapestream.service.SettingsException;
import io.shapestream.video.Pace;
import io.shapestream.web.WebSettings;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code shapestream demo}: the whole service in one process, with cameras of its own. */
@Command(
        name = "demo",
        description = "Start Kafka, the pipeline, some cameras and the live page.",
        footerHeading = "%nExamples:%n",
        footer = {"  shapestream demo", "  shapestream demo --port 8081 ~/Pictures"})
final class DemoCommand implements Callable<Integer> {

    private static final double PHOTOS_A_SECOND = 0.5;
    /** Of each partition: minutes of frames, which is enough to pause a tile and come back to it. */
    private static final int RETENTION_MEGABYTES = 64;

    private static final int STOP_SECONDS = 45;

    @Spec
    CommandSpec spec;

    @Parameters(paramLabel = "PHOTOS", description = "Folders or images to show in place of the drawn scenes.")
    List<Path> photos = new ArrayList<>();

    @Option(names = "--port", paramLabel = "N", description = "The page's port (default: 8080, or a free one).")
    @Nullable
    Integer port;

    @Option(names = "--kafka-port", paramLabel = "N", description = "Kafka's port (default: 9092, or a free one).")
    @Nullable
    Integer kafkaPort;

    @Option(
            names = "--fps",
            paramLabel = "N",
            converter = RateConverter.class,
            description = "Frames a second from each camera (default: 4 a core, up to 15; for photos, 0.5).")
    @Nullable
    Double fps;

    @Mixin
    SearchMixin search = new SearchMixin();

    @Override
    public Integer call() throws IOException {
        Failures failures = new Failures(spec.commandLine().getErr());
        Inputs listed = Inputs.list(photos, null);
        listed.problems().forEach(failures::report);
        List<Path> missing = listed.files().stream().filter(Files::notExists).toList();
        missing.forEach(file -> failures.report(file + ": no such file or folder; check the path"));
        if (!listed.problems().isEmpty() || !missing.isEmpty()) {
            return Failures.INPUT_FAILED;
        }
        List<DemoCamera> cameras = photos.isEmpty() ? DemoCamera.scenes() : DemoCamera.slideShows(listed.files());

        CountDownLatch cleanedUp = new CountDownLatch(1);
        Path dataDir = Files.createTempDirectory("shapestream-demo");
        try {
            Settings settings = settings(dataDir);
            interruptOnSignal(cleanedUp);
            run(settings, cameras, failures);
        } catch (InterruptedException | InterruptedIOException stopped) {
            // Ctrl-C is how the demo ends.
        } finally {
            try {
                delete(dataDir);
            } finally {
                cleanedUp.countDown();
            }
        }
        return 0;
    }

    private void run(Settings settings, List<DemoCamera> cameras, Failures failures)
            throws IOException, InterruptedException {
        try (Service service = Service.start(settings);
                FrameSender sender = FrameSender.open(settings.kafka().withBootstrap(service.kafkaAddress()))) {
            spec.commandLine()
                    .getOut()
                    .printf(
                            "%nThe demo is running. Open %s%n%nAdd a camera of your own:%n"
                                    + "  shapestream send --kafka %s --camera mine --fps 2 photos/%n%nCtrl-C stops it.%n",
                            settings.http().address(service.httpPort()), service.kafkaAddress());
            film(cameras, sender, failures);
        }
    }

    /** The cameras take turns, so that frames reach the detector evenly and not in bursts. */
    private void film(List<DemoCamera> cameras, FrameSender sender, Failures failures)
            throws IOException, InterruptedException {
        double usual =
                photos.isEmpty() ? Math.min(15, 4 * Runtime.getRuntime().availableProcessors()) : PHOTOS_A_SECOND;
        Pace pace = new Pace(cameras.size() * requireNonNullElse(fps, usual));
        Set<String> reported = new HashSet<>();
        long start = System.nanoTime();
        for (int turn = 0; !Thread.interrupted(); turn = (turn + 1) % cameras.size()) {
            pace.await();
            DemoCamera camera = cameras.get(turn);
            byte[] frame;
            try {
                frame = camera.frame((System.nanoTime() - start) / 1e9);
            } catch (IOException unreadable) {
                if (reported.add(Failures.describe(unreadable))) {
                    failures.report(Failures.describe(unreadable));
                }
                continue;
            }
            sender.send(camera.name(), null, frame);
        }
    }

    /** The environment is left out, so that a shell set up for a real cluster never sends it drawn frames. */
    private Settings settings(Path dataDir) throws IOException {
        Map<String, Object> flags = new HashMap<>();
        flags.put("models", search.models);
        flags.put("pipeline.threads", search.threads.count());
        flags.put("http.port", port == null ? ifFree(WebSettings.DEFAULTS.port()) : port);
        flags.put("broker.port", kafkaPort == null ? ifFree(BrokerSettings.DEFAULTS.port()) : kafkaPort);
        flags.put("broker.dataDir", dataDir);
        flags.put("broker.retentionMegabytes", RETENTION_MEGABYTES);
        try {
            Settings base = Settings.load(null, Map.of(), flags);
            CameraOptions options = new CameraOptions(search.options(), Map.of());
            return new Settings(
                    Mode.LIVE, base.models(), options, base.kafka(), base.broker(), base.pipeline(), base.http());
        } catch (SettingsException e) {
            throw new UsageException(Failures.describe(e));
        }
    }

    /** The port, or 0 for any free one if it is taken. */
    private static int ifFree(int usual) {
        try (ServerSocket trial = new ServerSocket(usual, 1, InetAddress.getLoopbackAddress())) {
            return trial.getLocalPort();
        } catch (IOException taken) {
            return 0;
        }
    }

    /** On a signal, interrupts the calling thread and keeps the process alive until it has cleaned up. */
    private static void interruptOnSignal(CountDownLatch cleanedUp) {
        Thread caller = Thread.currentThread();
        Runnable stop = () -> {
            try {
                if (cleanedUp.getCount() > 0) {
                    caller.interrupt();
                    cleanedUp.await(STOP_SECONDS, TimeUnit.SECONDS);
                }
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
            }
        };
        Runtime.getRuntime().addShutdownHook(new Thread(stop, "shapestream-stop"));
    }

    private static void delete(Path folder) throws IOException {
        try (Stream<Path> files = Files.walk(folder)) {
            for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
                Files.deleteIfExists(file);
            }
        }
    }
}
