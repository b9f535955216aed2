package io.shapestream.training;

import io.shapestream.contour.Contours;
import io.shapestream.dataset.LabelledImage;
import io.shapestream.dataset.LabelledObject;
import io.shapestream.detection.Octave;
import io.shapestream.encoding.Curves;
import io.shapestream.encoding.Encoding;
import io.shapestream.encoding.Example;
import io.shapestream.example.OutlineCleaning;
import io.shapestream.geometry.Box;
import io.shapestream.geometry.OrientedBox;
import io.shapestream.geometry.Polyline;
import io.shapestream.geometry.Pose;
import io.shapestream.geometry.PoseRange;
import io.shapestream.image.ImageDecoder;
import io.shapestream.image.Picture;
import io.shapestream.image.Resampling;
import io.shapestream.verification.Scene;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentSkipListSet;
import java.util.stream.IntStream;

/** One class's training images, encoded at the sizes that detection would use, each with its mirror image. */
final class LabelledPictures {
    /** A smaller box, in pixels along its longer side, has too few contour points to learn from. */
    static final int LEAST_SIZE = 20;

    /** A larger picture is kept only in windows of this side, which bounds memory when objects are small. */
    private static final int MOST_PIXELS = 2_000_000;

    private static final int WINDOW = 896;
    private static final int MOST_WINDOWS = 3;

    /** An object as it was labelled, and the same in the mirrored picture. */
    record Twins(Example plain, Example mirrored) {}

    private record Page(Encoding picture, PoseRange range, List<OrientedBox> all, List<Example> examples, int source) {}

    private final Workshop workshop;
    private final String className;
    private final PoseRange range;

    private final Set<String> unread = new ConcurrentSkipListSet<>();

    /** Each page is followed by its mirror image. */
    private final List<Page> pages;

    LabelledPictures(Workshop workshop, String className, PoseRange range, List<LabelledImage> images) {
        this.workshop = workshop;
        this.className = className;
        this.range = range;
        pages = IntStream.range(0, images.size())
                .parallel()
                .boxed()
                .flatMap(source -> pagesOf(images.get(source), source).stream())
                .toList();
    }

    static boolean isExample(LabelledObject object, String className) {
        return object.className().equals(className)
                && !object.ignored()
                && object.box().longerSide() >= LEAST_SIZE
                && Math.min(object.box().width(), object.box().height()) >= 2;
    }

    /** For each image that could not be read, its name and the cause. */
    Set<String> unread() {
        return unread;
    }

    List<Twins> twins() {
        List<Twins> twins = new ArrayList<>();
        for (int page = 0; page < pages.size(); page += 2) {
            for (int i = 0; i < pages.get(page).examples.size(); i++) {
                twins.add(new Twins(
                        pages.get(page).examples.get(i),
                        pages.get(page + 1).examples.get(i)));
            }
        }
        return twins;
    }

    /** The pages as scenes for a view that has these examples. */
    List<Scene> scenes(List<Example> examples) {
        return pages.stream()
                .map(page -> new Scene(
                        page.picture,
                        page.range,
                        page.examples.stream()
                                .filter(examples::contains)
                                .map(Example::box)
                                .toList(),
                        page.all,
                        page.source))
                .toList();
    }

    private List<Page> pagesOf(LabelledImage image, int source) {
        Picture picture;
        try {
            picture = ImageDecoder.read(image.file());
        } catch (IOException e) {
            unread.add(String.valueOf(e.getMessage()));
            return List.of();
        }
        List<LabelledObject> objects = image.objects().stream()
                .filter(o -> o.className().equals(className))
                .toList();
        List<LabelledObject> left = new ArrayList<>(
                objects.stream().filter(o -> isExample(o, className)).toList());
        List<Page> made = new ArrayList<>();
        List<Octave> octaves = left.isEmpty()
                ? List.of(Workshop.forClutter(picture, range))
                : Octave.covering(range, picture.width(), picture.height());
        for (Octave octave : octaves) {
            List<LabelledObject> here = left.stream()
                    .filter(o -> o.box().longerSide() <= octave.range().maxSize() * octave.factor())
                    .toList();
            if (!here.isEmpty() || octaves.size() == 1) {
                left.removeAll(here);
                made.addAll(pagesOf(octave.shrink(picture), octave, objects, here, image, source));
            }
        }
        return made;
    }

    /** The whole picture or, if it is large, a few windows of it around the examples; each with its mirror image. */
    private List<Page> pagesOf(
            Picture shrunk,
            Octave octave,
            List<LabelledObject> all,
            List<LabelledObject> here,
            LabelledImage image,
            int source) {
        Pose shrink = new Pose(0, 0, 1.0 / octave.factor(), 0);
        boolean whole = (long) shrunk.width() * shrunk.height() <= MOST_PIXELS || here.isEmpty();
        List<LabelledObject> left = new ArrayList<>(here);
        List<Page> made = new ArrayList<>();
        do {
            Box window = whole
                    ? new Box(0, 0, shrunk.width(), shrunk.height())
                    : windowAround(OrientedBox.of(left.get(0).box()).under(shrink), shrunk);
            List<LabelledObject> inside = left.stream()
                    .filter(o -> whole
                            || o.equals(left.get(0))
                            || holds(
                                    window,
                                    OrientedBox.of(o.box()).under(shrink).upright()))
                    .toList();
            left.removeAll(inside);
            Contours contours = workshop.contours(
                    whole
                            ? shrunk
                            : Resampling.cropped(shrunk, (int) window.x(), (int) window.y(), (int) window.width(), (int)
                                    window.height()));
            Pose change = shrink.then(new Pose(-window.x(), -window.y(), 1, 0));
            Pose flip = change.then(new Pose(contours.width(), 0, 1, 0, true));
            made.add(page(contours, change, octave, all, inside, image, source));
            made.add(page(Curves.mirrored(contours), flip, octave, all, inside, image, source));
        } while (!left.isEmpty() && made.size() < 2 * MOST_WINDOWS);
        return made;
    }

    private static Box windowAround(OrientedBox object, Picture picture) {
        int width = Math.min(WINDOW, picture.width());
        int height = Math.min(WINDOW, picture.height());
        return new Box(
                Math.max(0, Math.min(picture.width() - width, (int) object.x() - width / 2)),
                Math.max(0, Math.min(picture.height() - height, (int) object.y() - height / 2)),
                width,
                height);
    }

    private static boolean holds(Box window, Box object) {
        return window.contains(object.x(), object.y()) && window.contains(object.right(), object.bottom());
    }

    private Page page(
            Contours contours,
            Pose change,
            Octave octave,
            List<LabelledObject> all,
            List<LabelledObject> here,
            LabelledImage image,
            int source) {
        Encoding picture = workshop.encode(contours);
        List<Example> examples = new ArrayList<>();
        for (LabelledObject object : here) {
            List<Polyline> drawn = new ArrayList<>();
            if (!workshop.options.boxesOnly()) {
                drawn.addAll(OutlineCleaning.clean(object.outline(), image.width(), image.height()));
                drawn.addAll(object.fragments());
            }
            drawn.replaceAll(change::map);
            examples.add(new Example(picture, OrientedBox.of(object.box()).under(change), drawn, source));
        }
        List<OrientedBox> boxes =
                all.stream().map(o -> OrientedBox.of(o.box()).under(change)).toList();
        return new Page(picture, octave.range(), boxes, examples, source);
    }
}
