package io.shapestream.training;

import io.shapestream.contour.Contours;
import io.shapestream.detection.ContourCache;
import io.shapestream.detection.Octave;
import io.shapestream.encoding.Codebook;
import io.shapestream.encoding.Encoding;
import io.shapestream.geometry.PoseRange;
import io.shapestream.image.ImageDecoder;
import io.shapestream.image.Picture;
import io.shapestream.verification.Scene;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

/** What every class of one training run shares: the options, the codebook, and the means to encode pictures. */
final class Workshop {
    /** Made-up scenes and the user's background images are numbered from here, past any image of the data. */
    private static final int FIRST_CLUTTER = 1 << 24;

    private static final int MOST_BACKGROUND_IMAGES = 100;

    /** A background picture is halved until it has no more pixels than this. */
    private static final int MOST_CLUTTER_PIXELS = 1_300_000;

    final TrainingOptions options;
    final Codebook codebook;
    private final ContourCache cache;

    Workshop(TrainingOptions options, ContourCache cache) {
        this.options = options;
        this.cache = cache;
        codebook = Background.shipped().codebook(options.ablation());
    }

    /** Unchecked, since it runs inside parallel streams. */
    private static Picture read(Path file) {
        try {
            return ImageDecoder.read(file);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** A seeded choice of at most {@code most} items. */
    static <T> List<T> sample(List<T> items, int most, Random random) {
        List<T> shuffled = new ArrayList<>(items);
        Collections.shuffle(shuffled, random);
        return shuffled.subList(0, Math.min(most, shuffled.size()));
    }

    Contours contours(Picture picture) {
        return cache.contours(picture, options.contours());
    }

    Encoding encode(Contours contours) {
        return Encoding.of(contours, codebook);
    }

    /** The octave in which an image without objects shows most, within a bounded size. */
    static Octave forClutter(Picture picture, PoseRange range) {
        List<Octave> octaves = Octave.covering(range, picture.width(), picture.height());
        Octave octave = octaves.isEmpty() ? new Octave(0, range) : octaves.get(0);
        while ((double) picture.width() * picture.height() / octave.factor() / octave.factor() > MOST_CLUTTER_PIXELS) {
            octave = new Octave(octave.halvings() + 1, octave.range());
        }
        return octave;
    }

    /** Scenes with nothing to find: this many made up from the shipped statistics, and the user's background images. */
    List<Scene> clutter(int madeUp, PoseRange range, Random random) {
        long seed = random.nextLong();
        PoseRange working = Octave.covering(range, 1 << 20, 1 << 20).get(0).range();
        List<Path> files = sample(options.background(), MOST_BACKGROUND_IMAGES, random);
        return IntStream.range(0, madeUp + files.size())
                .parallel()
                .mapToObj(i -> {
                    Contours contours;
                    if (i < madeUp) {
                        contours = Background.contoursOf(
                                Background.shipped().scatter(640, 480, new Random(seed + 7919L * i)), 640, 480);
                    } else {
                        Picture picture = read(files.get(i - madeUp));
                        contours = contours(forClutter(picture, range).shrink(picture));
                    }
                    return new Scene(encode(contours), working, List.of(), List.of(), FIRST_CLUTTER + i);
                })
                .toList();
    }
}
