package io.shapestream.dataset;

import io.shapestream.image.ImageFiles;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Images with mask files: NAME_mask.png or NAME.mask.1.png beside the image, or masks/NAME.png or masks/CLASS/NAME.png
 * beside the images' folder.
 */
final class MaskReader {
    /** The image's stem, and the number of the object if the file holds just one. */
    private static final Pattern SUFFIX = Pattern.compile("(?i)(.+)[._-]mask(?:[._-]?(\\d+))?");

    private static final List<String> MASK_FOLDERS = List.of("masks", "Masks", "mask", "labels", "annotations");
    private static final String NOT_A_CLASS =
            "(?i)images?|imgs?|masks?|labels|annotations|train|val|valid|test|data|pos";
    private static final String GROUND_CLASS = "(?i)_*(background|bg|unlabell?ed)_*";

    /** Beside other levels, the usual mark for pixels that belong to no class. */
    private static final int VOID = 255;

    private final ImageFinder finder;
    private final DatasetBuilder data;

    MaskReader(ImageFinder finder, DatasetBuilder data) {
        this.finder = finder;
        this.data = data;
    }

    static boolean isMask(Path file) {
        Path folder = LabelFile.folder(file);
        return SUFFIX.matcher(LabelFile.stem(file)).matches()
                || MASK_FOLDERS.contains(LabelFile.name(folder))
                || MASK_FOLDERS.contains(LabelFile.name(LabelFile.folder(folder)));
    }

    void read(List<Path> files) throws DatasetException {
        for (Path file : files) {
            if (isMask(file) && ImageFiles.isImage(file)) {
                Matcher name = SUFFIX.matcher(LabelFile.stem(file));
                boolean suffixed = name.matches();
                pair(file, suffixed ? name.group(1) : LabelFile.stem(file), suffixed && name.group(2) != null);
            }
        }
    }

    private void pair(Path mask, String stem, boolean oneObject) throws DatasetException {
        Path home = LabelFile.folder(mask);
        Path image = imageFor(mask, stem, home);
        String folderClass = null;
        if (image == null && MASK_FOLDERS.contains(LabelFile.name(LabelFile.folder(home)))) {
            image = imageFor(mask, stem, LabelFile.folder(home));
            folderClass = LabelFile.name(home);
        }
        if (image == null) {
            data.note(mask + ": left out: no image has its name");
            return;
        }
        MaskImage painted = MaskImage.read(mask);
        if (painted.inverted()) {
            data.note(mask + ": repaired: the mask is dark on light, so the dark part is the object");
        }
        DatasetBuilder.Entry entry = data.image(image)
                .declares(painted.size().width(), painted.size().height());
        List<Blob> all = painted.mask().blobs(mask.toString());
        List<Blob> blobs =
                all.stream().filter(blob -> blob.area() >= Mask.LEAST_AREA).toList();
        if (blobs.size() < all.size()) {
            data.note(mask + ": left out: specks of under " + Mask.LEAST_AREA + " pixels ("
                    + (all.size() - blobs.size()) + ")");
        }
        ClassList classes = folderClass == null ? ClassList.near(home) : null;
        if (classes != null && blobs.stream().anyMatch(blob -> blob.value() != VOID)) {
            blobs = blobs.stream().filter(blob -> blob.value() != VOID).toList();
        }
        int number = 0;
        for (List<Blob> object : objects(
                blobs, oneObject, classes != null && objectClasses(classes).size() > 1)) {
            String className = folderClass != null ? folderClass : className(mask, object.get(0), classes);
            entry.add(new Label(mask + ", object " + ++number, className).blobs(object));
        }
    }

    private @Nullable Path imageFor(Path mask, String stem, Path home) throws DatasetException {
        List<Path> folders = new ArrayList<>(ImageFinder.parallel(home, MASK_FOLDERS, ImageFinder.IMAGE_FOLDERS));
        folders.add(MASK_FOLDERS.contains(LabelFile.name(home)) ? LabelFile.folder(home) : home);
        for (Path folder : folders) {
            List<Path> found = finder.withStem(folder, stem).stream()
                    .filter(image -> !image.equals(mask))
                    .toList();
            if (found.size() > 1) {
                throw ImageFinder.ambiguous(mask.toString(), found.get(0), found.get(1));
            } else if (found.size() == 1) {
                return found.get(0);
            }
        }
        return null;
    }

    /** Several values that are not classes number the objects; otherwise each patch is an object. */
    private static Collection<List<Blob>> objects(List<Blob> blobs, boolean oneObject, boolean valuesAreClasses) {
        if (oneObject) {
            return blobs.isEmpty() ? List.of() : List.of(blobs);
        }
        Map<Integer, List<Blob>> byValue =
                blobs.stream().collect(Collectors.groupingBy(Blob::value, TreeMap::new, Collectors.toList()));
        return byValue.size() > 1 && !valuesAreClasses
                ? byValue.values()
                : blobs.stream().map(List::of).toList();
    }

    private static String className(Path mask, Blob blob, @Nullable ClassList classes) throws DatasetException {
        if (classes == null) {
            Path folder = LabelFile.folder(mask);
            while (LabelFile.name(folder).matches(NOT_A_CLASS)) {
                folder = LabelFile.folder(folder);
            }
            return LabelFile.name(folder);
        }
        List<String> names = objectClasses(classes);
        // The decoder turns a mask of only 0 and 1 into 0 and 255.
        int value = names.size() == 1 || blob.value() == VOID ? 1 : blob.value();
        if (value > names.size()) {
            throw new DatasetException(mask + ": it has a colour or level that is no class of " + classes.file()
                    + "; use the grey levels 1 to " + names.size() + ", or a folder masks/CLASS for each class");
        }
        return names.get(value - 1);
    }

    private static List<String> objectClasses(ClassList classes) {
        return classes.names().values().stream()
                .dropWhile(name -> name.matches(GROUND_CLASS))
                .toList();
    }
}
