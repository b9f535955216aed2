package io.shapestream.dataset;

import io.shapestream.image.ImageDecoder;
import io.shapestream.image.ImageException;
import io.shapestream.image.ImageSize;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Gathers what a reader finds, checks it against the images, and puts it in an order that no format affects. */
final class DatasetBuilder {
    private static final Comparator<LabelledObject> OBJECT_ORDER = Comparator.comparing(LabelledObject::className)
            .thenComparingDouble(object -> object.box().x())
            .thenComparingDouble(object -> object.box().y())
            .thenComparingDouble(object -> object.box().area());

    private static final String BACKGROUND_FOLDER = "(?i)neg(ative)?s?|backgrounds?|bg";
    private static final ImageSize UNKNOWN = new ImageSize(0, 0);
    private static final int EXAMPLES_IN_ERROR = 3;

    private final List<Entry> entries = new ArrayList<>();
    private final Map<Path, Entry> byFile = new HashMap<>();
    private final Map<String, Long> categoryIds = new TreeMap<>();
    private final List<String> notes = new ArrayList<>();

    /** One image and its labels. */
    final class Entry {
        private final Path file;
        private final Set<LabelledObject> objects = new LinkedHashSet<>();
        private @Nullable Long id;
        private @Nullable String failure;
        private ImageSize size = UNKNOWN;
        private double scale = 1;

        private Entry(Path file) {
            this.file = file;
            try {
                size = ImageDecoder.size(file);
            } catch (ImageException e) {
                failure = String.valueOf(e.getMessage());
            }
        }

        Path file() {
            return file;
        }

        /** 0x0 for an image that cannot be read and whose labels state no size. */
        ImageSize size() {
            return size;
        }

        /** Holds the size that the labels state against the image's own. Call it before adding them. */
        Entry declares(double width, double height) {
            if (!(width >= 1 && height >= 1)) {
                return this;
            }
            ImageSize declared = new ImageSize((int) width, (int) height);
            if (failure != null) {
                size = declared;
            } else if (!declared.equals(size)) {
                double ratio = size.width() / width;
                boolean resized = Math.abs(ratio * height - size.height()) <= 1 && Math.abs(ratio - 1) > 0.01;
                scale = resized ? ratio : 1;
                note(file + ": the labels give its size as " + declared + ", but upright it is " + size
                        + (resized
                                ? "; repaired: they were scaled to fit"
                                : "; they are taken as drawn on the upright image"));
            }
            return this;
        }

        void add(Label label) {
            if (size.equals(UNKNOWN)) {
                return;
            }
            LabelledObject object = new LabelRepair(size, scale, DatasetBuilder.this::note).apply(label);
            if (object != null && !objects.add(object)) {
                note(label.where + ": left out: it repeats another label");
            }
        }
    }

    /** The same entry each time that a file is named. */
    Entry image(Path file) {
        return byFile.computeIfAbsent(file, absent -> newEntry(file));
    }

    /** A new entry with the data's own id. */
    Entry image(Path file, long id) {
        if (byFile.containsKey(file)) {
            note(file + ": the image is listed more than once, each time with its own labels");
        }
        Entry entry = newEntry(file);
        entry.id = id;
        byFile.put(file, entry);
        return entry;
    }

    /** The first id given for a name stands. */
    void category(String name, long id) {
        if (!LabelRepair.className(name).isEmpty()) {
            categoryIds.putIfAbsent(LabelRepair.className(name), id);
        }
    }

    void note(String note) {
        notes.add(note.replaceAll("\\p{Cc}", " "));
    }

    boolean isEmpty() {
        return entries.isEmpty();
    }

    Set<Path> imageFolders() {
        return byFile.keySet().stream().map(LabelFile::folder).collect(Collectors.toSet());
    }

    /**
     * Takes the images that have no label file as background, if they lie among labelled ones or in a folder named for
     * it. Images elsewhere are often masks or previews that show the objects.
     */
    void background(Collection<Path> images) {
        Set<Path> folders = imageFolders();
        Map<String, List<Path>> byOutcome = new TreeMap<>();
        for (Path image : new TreeSet<>(images)) {
            if (byFile.containsKey(image)) {
                continue;
            }
            Path folder = LabelFile.folder(image);
            String outcome;
            if (!folders.contains(folder) && !LabelFile.name(folder).matches(BACKGROUND_FOLDER)) {
                outcome = "left out: in a folder with no labels";
            } else if (Stream.of(".json", ".xml", ".txt")
                    .anyMatch(ending -> Files.exists(folder.resolve(LabelFile.stem(image) + ending)))) {
                outcome = "left out: the file of the same name may hold labels in another format";
            } else {
                outcome = "no label file, so taken as background";
                image(image);
            }
            byOutcome.computeIfAbsent(outcome, absent -> new ArrayList<>()).add(image);
        }
        byOutcome.forEach((outcome, files) ->
                note(files.get(0) + (files.size() > 1 ? " and " + (files.size() - 1) + " more" : "") + ": " + outcome));
    }

    /** Throws if nothing is left to learn from or to find; {@code source} is what the user named. */
    Dataset build(String format, Path source) throws DatasetException {
        entries.sort(Comparator.comparing(Entry::file));
        List<LabelledImage> images = new ArrayList<>();
        List<String> failures = new ArrayList<>();
        boolean anyExample = false;
        for (Entry entry : entries) {
            List<LabelledObject> objects =
                    entry.objects.stream().sorted(OBJECT_ORDER).toList();
            long id = entry.id == null ? images.size() + 1L : entry.id;
            images.add(new LabelledImage(id, entry.file, entry.size.width(), entry.size.height(), objects));
            if (entry.failure != null) {
                failures.add(entry.failure);
            } else {
                anyExample |= objects.stream().anyMatch(object -> !object.ignored());
            }
        }
        failures.forEach(this::note);
        if (!anyExample) {
            throw nothingUsable(format, source, failures);
        }
        return new Dataset(format, categories(images), images, notes);
    }

    private Entry newEntry(Path file) {
        Entry entry = new Entry(file);
        entries.add(entry);
        return entry;
    }

    private List<Dataset.Category> categories(List<LabelledImage> images) {
        long next = categoryIds.values().stream().mapToLong(id -> id).max().orElse(0) + 1;
        List<String> used = images.stream()
                .flatMap(image -> image.objects().stream())
                .map(LabelledObject::className)
                .distinct()
                .sorted()
                .toList();
        Map<String, String> spellings = new HashMap<>();
        for (String name : used) {
            if (!categoryIds.containsKey(name)) {
                categoryIds.put(name, next++);
            }
            String other = spellings.put(name.toLowerCase(Locale.ROOT), name);
            if (other != null) {
                note("the classes " + other + " and " + name + " differ only in case, and are kept apart");
            }
        }
        return categoryIds.entrySet().stream()
                .map(category -> new Dataset.Category(category.getValue(), category.getKey()))
                .toList();
    }

    private DatasetException nothingUsable(String format, Path source, List<String> failures) {
        String cause = failures.isEmpty()
                ? "hold no usable object (crowds and difficult objects do not count)"
                : "hold no object in an image that can be read";
        List<String> reasons = failures.isEmpty() ? notes : failures;
        return new DatasetException(source + ": these " + format + " labels " + cause
                + reasons.stream()
                        .limit(EXAMPLES_IN_ERROR)
                        .map(reason -> "\n  " + reason)
                        .collect(Collectors.joining()));
    }
}
