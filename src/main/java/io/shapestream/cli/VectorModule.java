package io.shapestream.cli;

import io.shapestream.image.ImageDecoder;
import io.shapestream.image.ImageSize;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/**
 * Switches the Vector API on. {@code --add-modules} does the same, but then every run starts with a warning that no
 * option silences. This is the call by which the JVM loads an agent's module, and the launcher exports it to us.
 */
final class VectorModule {
    private static final String NAME = "jdk.incubator.vector";
    /** Vector code crawls until it is compiled, which takes about a second. A job within these ends sooner without. */
    private static final int FEW_IMAGES = 8;

    private static final long FEW_PIXELS = 4_000_000;

    private VectorModule() {}

    /** Call it before any kernel runs. If it fails the plain kernels run, and their log line says so. */
    static void load() {
        if (ModuleLayer.boot().findModule(NAME).isPresent()) {
            return;
        }
        try {
            Class.forName("jdk.internal.module.Modules")
                    .getMethod("loadModule", String.class)
                    .invoke(null, NAME);
        } catch (ReflectiveOperationException e) {
            log().log(System.Logger.Level.DEBUG, "The Vector API could not be loaded: " + e);
        }
    }

    /** Loads it if searching these files is work enough to repay it. */
    static void loadFor(List<Path> files) {
        if (isSmallJob(files)) {
            log().log(
                            System.Logger.Level.INFO,
                            "So few pixels are done sooner without the Vector API, which stays off");
        } else {
            load();
        }
    }

    private static boolean isSmallJob(List<Path> files) {
        // A pipe can be read only once, so its size stays unknown.
        if (files.size() > FEW_IMAGES || !files.stream().allMatch(Files::isRegularFile)) {
            return false;
        }
        long pixels = 0;
        for (Path file : files) {
            try {
                ImageSize size = ImageDecoder.size(file);
                pixels += (long) size.width() * size.height();
            } catch (IOException notAnImage) {
                return false;
            }
        }
        return pixels <= FEW_PIXELS;
    }

    private static System.Logger log() {
        return System.getLogger(VectorModule.class.getName());
    }
}
