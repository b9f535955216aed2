package io.shapestream.cli;

import io.shapestream.simd.Kernels;
import java.util.Objects;
import picocli.CommandLine.IVersionProvider;

/** What {@code --version} prints. */
final class Version implements IVersionProvider {
    @Override
    public String[] getVersion() {
        String version = Version.class.getPackage().getImplementationVersion();
        return new String[] {
            "shapestream " + Objects.requireNonNullElse(version, "(not packaged)"),
            "Java " + Runtime.version() + " on " + System.getProperty("os.name") + " " + System.getProperty("os.arch"),
            "Kernels: " + Kernels.get().description()
        };
    }
}
