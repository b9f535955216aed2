package io.shapestream.training;

import io.shapestream.contour.Contours;
import io.shapestream.encoding.Codebook;
import io.shapestream.encoding.CodebookLearner;
import io.shapestream.encoding.Curves;
import io.shapestream.geometry.Polyline;
import io.shapestream.geometry.Pose;
import io.shapestream.model.Ablation;
import io.shapestream.model.ModelReader;
import io.shapestream.model.ModelWriter;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Random;

/**
 * What contours look like where there is nothing to find: a shuffled sample of single chains from ordinary photos,
 * without their places, and the codebook of their fragments. Clutter is made up by scattering the chains. Immutable.
 */
public final class Background {
    private static final int CHAINS = 14_000;

    /** Chains are stored as steps of this many pixels, in sixteenths of a pixel. */
    private static final float STEP = 3;

    private static final float UNIT = 16;
    private static final int LEAST_POINTS = 10;

    /** A curve with one boundary strength throughout. */
    record Stroke(Polyline curve, double strength) {}

    private final Codebook codebook;
    private final List<Stroke> chains;

    /** The mean number of chains in a million pixels. */
    private final int density;

    private Background(Codebook codebook, List<Stroke> chains, int density) {
        this.codebook = codebook;
        this.chains = chains;
        this.density = density;
    }

    /** The statistics that ship in the jar. */
    static Background shipped() {
        return Shipped.BACKGROUND;
    }

    /** Samples the contours of photos. */
    public static Background of(List<Contours> photos, long seed) {
        Random random = new Random(seed);
        List<Stroke> chains = new ArrayList<>();
        for (Contours photo : photos) {
            for (int c = 0; c < photo.chainCount(); c++) {
                int from = photo.chainStarts()[c];
                int count = photo.chainStarts()[c + 1] - from;
                double sum = 0;
                for (int i = from; i < from + count; i++) {
                    sum += photo.strength()[i];
                }
                if (count >= LEAST_POINTS) {
                    chains.add(new Stroke(photo.chain(c).spaced(STEP), sum / count));
                }
            }
        }
        double pixels = photos.stream()
                .mapToDouble(p -> (double) p.width() * p.height())
                .sum();
        int density = (int) (chains.size() / pixels * 1e6);
        Collections.shuffle(chains, random);
        List<Stroke> sample = List.copyOf(chains.subList(0, Math.min(CHAINS, chains.size())));
        return new Background(learnCodebook(photos, Ablation.NONE, random), sample, density);
    }

    public byte[] toBytes() {
        ByteBuffer book = ModelWriter.bytesOf(codebook);
        int points = chains.stream().mapToInt(chain -> chain.curve.size()).sum();
        ByteBuffer out = ByteBuffer.allocate(book.remaining() + Integer.BYTES + 3 * chains.size() + 2 * points);
        out.put(book).putInt(density);
        for (Stroke chain : chains) {
            Polyline curve = chain.curve;
            out.putShort((short) curve.size()).put((byte) Math.round(255 * chain.strength));
            for (int i = 0; i < curve.size(); i++) {
                int last = Math.max(0, i - 1);
                out.put((byte) (Math.round(UNIT * curve.x(i)) - Math.round(UNIT * curve.x(last))));
                out.put((byte) (Math.round(UNIT * curve.y(i)) - Math.round(UNIT * curve.y(last))));
            }
        }
        return out.array();
    }

    static Background fromBytes(byte[] bytes) {
        ByteBuffer in = ByteBuffer.wrap(bytes);
        Codebook codebook = new ModelReader(in).codebook();
        int density = in.getInt();
        List<Stroke> chains = new ArrayList<>();
        while (in.hasRemaining()) {
            float[] xy = new float[2 * in.getShort()];
            double strength = (in.get() & 0xff) / 255.0;
            for (int i = 0; i < xy.length; i++) {
                xy[i] = (i < 2 ? 0 : xy[i - 2]) + in.get() / UNIT;
            }
            chains.add(new Stroke(Polyline.of(xy), strength));
        }
        return new Background(codebook, chains, density);
    }

    /** The shipped codebook; or, where an ablation leaves a layer out, one learned anew from made-up clutter. */
    Codebook codebook(Ablation ablation) {
        if (Arrays.equals(branching(ablation), codebook.branching())) {
            return codebook;
        }
        Random random = new Random(0);
        List<Contours> scenes = new ArrayList<>();
        for (int i = 0; i < 60; i++) {
            scenes.add(contoursOf(scatter(640, 480, random), 640, 480));
        }
        return learnCodebook(scenes, ablation, random);
    }

    /** Made-up clutter. Made things have parallel edges, so some chains are laid twice. */
    List<Stroke> scatter(int width, int height, Random random) {
        List<Stroke> strokes = new ArrayList<>();
        double count = density * 1e-6 * width * height * (0.4 + 1.1 * random.nextDouble());
        while (strokes.size() < count) {
            Stroke chain = chains.get(random.nextInt(chains.size()));
            Polyline curve = chain.curve;
            double turn = random.nextDouble() < 0.8 ? Math.PI * random.nextInt(2) : Math.PI / 2;
            Pose pose = new Pose(-curve.x(curve.size() / 2), -curve.y(curve.size() / 2), 1, 0)
                    .then(new Pose(
                            width * random.nextDouble(),
                            height * random.nextDouble(),
                            0.8 + 0.5 * random.nextDouble(),
                            turn,
                            random.nextBoolean()));
            strokes.add(new Stroke(pose.map(curve), chain.strength));
            if (random.nextDouble() < 0.15) {
                Pose aside = new Pose(25 * random.nextGaussian(), 15 * random.nextGaussian(), 1, 0);
                strokes.add(new Stroke(pose.then(aside).map(curve), chain.strength));
            }
        }
        return strokes;
    }

    /** The strokes as contours, cut where they leave the picture. */
    static Contours contoursOf(List<Stroke> strokes, int width, int height) {
        Curves curves = new Curves();
        for (Stroke stroke : strokes) {
            for (Polyline piece : stroke.curve.keeping((x, y) -> x >= 0 && y >= 0 && x < width && y < height)) {
                curves.add(piece, stroke.strength);
            }
        }
        return curves.toContours(width, height);
    }

    /** A layer that is left out hands its branches to the others, so that the leaves stay about as many. */
    private static int[] branching(Ablation ablation) {
        return switch (ablation) {
            case NO_CURVATURE -> new int[] {1, 8, 64};
            case NO_ASPECT -> new int[] {32, 1, 16};
            case NO_DISTANCE -> new int[] {64, 8, 1};
            default -> new int[] {32, 2, 8};
        };
    }

    private static Codebook learnCodebook(List<Contours> pictures, Ablation ablation, Random random) {
        int[] branching = branching(ablation);
        return CodebookLearner.learn(pictures, branching[0], branching[1], branching[2], random);
    }

    private static final class Shipped {
        static final Background BACKGROUND = load();

        private static Background load() {
            try (InputStream in = Objects.requireNonNull(Background.class.getResourceAsStream("background.bin"))) {
                return fromBytes(in.readAllBytes());
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
    }
}
