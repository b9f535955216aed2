package io.shapestream.simd;

import com.sun.management.HotSpotDiagnosticMXBean;
import java.lang.management.ManagementFactory;

/** Decides, once, between the plain kernels and the Vector API. */
final class KernelChoice {
    static final boolean VECTORISED;
    static final Kernels KERNELS;

    static {
        String obstacle = obstacle();
        VECTORISED = obstacle.isEmpty();
        KERNELS = VECTORISED ? new VectorKernels() : new PlainKernels();
        System.getLogger(Kernels.class.getName())
                .log(
                        System.Logger.Level.INFO,
                        "Kernels: ".concat(KERNELS.description()).concat(obstacle));
    }

    private KernelChoice() {}

    /** Why the Vector API is of no use here, or nothing. Emulated, it is far slower than plain loops. */
    private static String obstacle() {
        if (!apiPresent()) {
            return " (start Java with --add-modules jdk.incubator.vector for several times the speed)";
        }
        if (System.getProperty("java.vm.info", "").contains("emulated-client")) {
            return " (this JVM runs without its optimising compiler)";
        }
        // Processors with wider vectors all fuse, and asking the JVM is slow enough to show in start-up.
        int bits = VectorKernels.bits();
        if (bits < 128 || (bits == 128 && !fusesMultiplyAdd())) {
            return " (this processor has no vector multiply-add)";
        }
        return "";
    }

    /** Asks the class loader, since the launcher may have put the module in a layer of its own. */
    private static boolean apiPresent() {
        try {
            Class.forName("jdk.incubator.vector.Vector", false, KernelChoice.class.getClassLoader());
            return true;
        } catch (ClassNotFoundException e) {
            return false;
        }
    }

    private static boolean fusesMultiplyAdd() {
        HotSpotDiagnosticMXBean hotSpot = ManagementFactory.getPlatformMXBean(HotSpotDiagnosticMXBean.class);
        return hotSpot != null
                && Boolean.parseBoolean(hotSpot.getVMOption("UseFMA").getValue());
    }
}
