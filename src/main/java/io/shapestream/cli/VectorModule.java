package io.shapestream.cli;

/**
 * Switches the Vector API on. {@code --add-modules} does the same, but then every run starts with a warning that no
 * option silences. This is the call by which the JVM loads an agent's module, and the launcher exports it to us.
 */
final class VectorModule {
    private static final String NAME = "jdk.incubator.vector";

    private VectorModule() {}

    /** Call it before any kernel runs. False means that the plain kernels will, which their log line also says. */
    static boolean load() {
        if (ModuleLayer.boot().findModule(NAME).isPresent()) {
            return true;
        }
        try {
            Class.forName("jdk.internal.module.Modules")
                    .getMethod("loadModule", String.class)
                    .invoke(null, NAME);
            return true;
        } catch (ReflectiveOperationException e) {
            return false;
        }
    }
}
