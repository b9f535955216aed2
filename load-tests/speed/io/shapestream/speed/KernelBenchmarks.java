package io.shapestream.speed;

import io.shapestream.contour.network.BoundaryNetwork;
import io.shapestream.image.Picture;
import io.shapestream.simd.Filter;
import io.shapestream.simd.Kernels;
import io.shapestream.simd.PlaneKernels;
import io.shapestream.simd.Planes;
import java.util.Map;
import java.util.Random;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;

/** JMH benchmarks of the kernels, at sizes that the detector uses. {@link KernelReport} runs them. */
@State(Scope.Thread)
public class KernelBenchmarks {
    private static final int LENGTH = 1024;
    private static final int ROWS = 64;
    private static final int INNER = 64;
    private static final int COLUMNS = 128;
    private static final int CHANNELS = 16;
    private static final int WIDTH = 160;
    private static final int HEIGHT = 16;
    private static final int PIXELS = 640 * 480;
    private static final double BAND_OUTPUTS = CHANNELS * WIDTH * Planes.BAND;

    /** What one call of each benchmark does that is useful. An addition alone counts as a multiply-add. */
    static final Map<String, Double> MULTIPLY_ADDS = Map.of(
            "peak", 12.0 * LENGTH * Kernels.get().lanes(),
            "dot", (double) LENGTH,
            "addScaled", (double) LENGTH,
            "multiply", (double) ROWS * INNER * COLUMNS,
            "convolve", BAND_OUTPUTS * CHANNELS * 9,
            "correlate", BAND_OUTPUTS * CHANNELS * 9 * HEIGHT / Planes.BAND,
            "halve", BAND_OUTPUTS * 2,
            "addDoubled", BAND_OUTPUTS,
            "network", BoundaryNetwork.multiplyAddsPerPixel() * PIXELS);

    private final Random random = new Random(1);
    private final Kernels kernels = Kernels.get();
    private final float[] a = noise(new float[ROWS * INNER]);
    private final float[] b = noise(new float[INNER * COLUMNS]);
    private final float[] c = new float[ROWS * COLUMNS];

    private final PlaneKernels planeKernels = new PlaneKernels();
    private final Planes in = planes(WIDTH);
    private final Planes out = planes(WIDTH);
    private final Planes coarse = planes(WIDTH / 2);
    private final Filter filter = new Filter(CHANNELS, CHANNELS, 3, 1);
    private final float[] weights = noise(new float[CHANNELS * (filter.taps() + 1)]);

    private final BoundaryNetwork network = BoundaryNetwork.builtIn();
    private final Picture picture = new Picture(640, 480, 3, new byte[3 * PIXELS]);
    private final float[] strength = new float[PIXELS];

    public KernelBenchmarks() {
        filter.set(weights);
        // Kernels start on their plain loops; this moves them on to the ones to be timed.
        planeKernels.correlate(in, filter, out, weights);
        random.nextBytes(picture.samples());
    }

    /** Twelve independent sums in registers fill the multiply-add units, which could each take a vector instead. */
    @Benchmark
    public float peak() {
        float x = a[0];
        float y = a[1];
        float s0 = b[0];
        float s1 = b[1];
        float s2 = b[2];
        float s3 = b[3];
        float s4 = b[4];
        float s5 = b[5];
        float s6 = b[6];
        float s7 = b[7];
        float s8 = b[8];
        float s9 = b[9];
        float s10 = b[10];
        float s11 = b[11];
        for (int i = 0; i < LENGTH; i++) {
            s0 = Math.fma(x, y, s0);
            s1 = Math.fma(x, y, s1);
            s2 = Math.fma(x, y, s2);
            s3 = Math.fma(x, y, s3);
            s4 = Math.fma(x, y, s4);
            s5 = Math.fma(x, y, s5);
            s6 = Math.fma(x, y, s6);
            s7 = Math.fma(x, y, s7);
            s8 = Math.fma(x, y, s8);
            s9 = Math.fma(x, y, s9);
            s10 = Math.fma(x, y, s10);
            s11 = Math.fma(x, y, s11);
        }
        return s0 + s1 + s2 + s3 + s4 + s5 + s6 + s7 + s8 + s9 + s10 + s11;
    }

    @Benchmark
    public float dot() {
        return kernels.dot(a, 0, b, 0, LENGTH);
    }

    @Benchmark
    public void addScaled() {
        kernels.addScaled(c, 0, a, 0, 0.5f, LENGTH);
    }

    @Benchmark
    public void multiply() {
        kernels.multiply(a, 0, b, 0, c, 0, ROWS, INNER, COLUMNS);
    }

    @Benchmark
    public void convolve() {
        planeKernels.convolve(in, filter, 0, out, Planes.BAND);
    }

    @Benchmark
    public void correlate() {
        planeKernels.correlate(in, filter, out, weights);
    }

    @Benchmark
    public void halve() {
        planeKernels.halve(in, 0.25f, coarse, Planes.BAND);
    }

    @Benchmark
    public void addDoubled() {
        planeKernels.addDoubled(in, coarse, 1, 0, out, Planes.BAND);
    }

    /** A whole 640x480 frame. */
    @Benchmark
    public void network() {
        network.strength(picture, strength);
    }

    private Planes planes(int width) {
        Planes planes = new Planes(CHANNELS).resize(width, HEIGHT, HEIGHT);
        noise(planes.values());
        return planes;
    }

    private float[] noise(float[] values) {
        for (int i = 0; i < values.length; i++) {
            values[i] = random.nextFloat() - 0.5f;
        }
        return values;
    }
}
