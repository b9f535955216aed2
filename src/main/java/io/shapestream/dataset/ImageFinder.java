package io.shapestream.dataset;

import io.shapestream.image.ImageFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds the image that a label file is about, in the places where labelling tools keep it. Paths are absolute. */
final class ImageFinder {
    static final List<String> IMAGE_FOLDERS = List.of("images", "JPEGImages", "Images", "image", "imgs", "img");
    static final List<String> LABEL_FOLDERS =
            List.of("labels", "Annotations", "annotations", "Labels", "masks", "Masks", "mask");

    private final Map<Path, Map<String, List<Path>>> imagesByStem = new HashMap<>();

    /**
     * The folders that parallel this one. Its last part that is one of {@code from} is replaced by each of {@code to}:
     * data/labels/val gives data/images/val.
     */
    static List<Path> parallel(Path folder, List<String> from, List<String> to) {
        for (Path part = folder; part != null; part = part.getParent()) {
            if (from.contains(LabelFile.name(part))) {
                Path top = part;
                return to.stream()
                        .map(name -> top.resolveSibling(name).resolve(top.relativize(folder)))
                        .toList();
            }
        }
        return List.of();
    }

    /** The image that shares the label file's name; {@code written} chooses among several. */
    @Nullable
    Path namesake(Path labelFile, String written) throws DatasetException {
        for (Path folder : foldersFor(labelFile)) {
            List<Path> found = withStem(folder, LabelFile.stem(labelFile));
            for (Path image : found) {
                if (found.size() == 1 || written.endsWith(LabelFile.name(image))) {
                    return image;
                }
            }
            if (found.size() > 1) {
                throw ambiguous(labelFile.toString(), found.get(0), found.get(1));
            }
        }
        return null;
    }

    static DatasetException ambiguous(String labelFile, Path first, Path second) {
        return new DatasetException(labelFile + ": it could be about " + LabelFile.name(first) + " or "
                + LabelFile.name(second) + "; rename or remove one of them");
    }

    /** For a file that labels one image. Its own name comes first: the path inside goes stale when both are renamed. */
    Path imageOf(Path labelFile, String written) throws DatasetException {
        Path namesake = namesake(labelFile, written);
        if (namesake != null) {
            return namesake;
        }
        return resolve(labelFile, written.isBlank() ? LabelFile.stem(labelFile) + ".jpg" : written);
    }

    /**
     * The file at a written path, which may come from Windows or from another machine: the longest ending of it that
     * exists in one of the usual folders. If none does, the path as written.
     */
    Path resolve(Path labelFile, String written) throws DatasetException {
        Path direct = asWritten(labelFile, written);
        if (Files.isRegularFile(direct)) {
            return direct;
        }
        List<String> parts = Arrays.stream(written.strip().split("[/\\\\]+"))
                .dropWhile(part -> part.isEmpty() || part.endsWith(":"))
                .toList();
        List<Path> folders = foldersFor(labelFile);
        for (int first = Math.max(0, parts.size() - 8); first < parts.size(); first++) {
            for (Path folder : folders) {
                Path file = folder.resolve(String.join("/", parts.subList(first, parts.size())))
                        .normalize();
                for (Path image : withStem(LabelFile.folder(file), LabelFile.stem(file))) {
                    if (key(LabelFile.name(image)).equals(key(LabelFile.name(file)))) {
                        return image;
                    }
                }
            }
        }
        return direct;
    }

    static Path asWritten(Path labelFile, String written) throws DatasetException {
        try {
            return labelFile.resolveSibling(written.strip().replace('\\', '/')).normalize();
        } catch (InvalidPathException e) {
            throw new DatasetException(
                    labelFile + ": " + LabelFile.quoted(written) + " cannot be a file's name here", e);
        }
    }

    /** The images directly in a folder; none if it cannot be listed. */
    List<Path> imagesIn(Path folder) {
        return index(folder).values().stream().flatMap(List::stream).toList();
    }

    List<Path> withStem(Path folder, String stem) {
        List<Path> alike = index(folder).getOrDefault(key(stem), List.of());
        List<Path> exact = alike.stream()
                .filter(image -> LabelFile.stem(image).equals(stem))
                .toList();
        return exact.isEmpty() ? alike : exact;
    }

    private static List<Path> foldersFor(Path labelFile) {
        Path home = LabelFile.folder(labelFile);
        List<Path> bases = new ArrayList<>(List.of(home));
        bases.addAll(parallel(home, LABEL_FOLDERS, IMAGE_FOLDERS));
        IMAGE_FOLDERS.forEach(name -> bases.add(home.resolve(name)));
        bases.add(home.resolve("data"));
        if (LABEL_FOLDERS.contains(LabelFile.name(home))) {
            bases.add(LabelFile.folder(home));
        }
        // COCO's instances_val2017.json is about a folder named val2017.
        String split = LabelFile.stem(labelFile).replaceFirst(".*_", "");
        boolean named = split.matches("(train|val|valid|validation|test|default)\\d*");
        return bases.stream()
                .flatMap(base -> named ? Stream.of(base.resolve(split), base) : Stream.of(base))
                .toList();
    }

    private Map<String, List<Path>> index(Path folder) {
        return imagesByStem.computeIfAbsent(folder, absent -> {
            try (Stream<Path> files = Files.list(folder)) {
                return files.filter(file -> !LabelFile.name(file).startsWith(".") && Files.isRegularFile(file))
                        .filter(ImageFiles::isImage)
                        .sorted()
                        .collect(Collectors.groupingBy(file -> key(LabelFile.stem(file))));
            } catch (IOException notAFolder) {
                return Map.of();
            }
        });
    }

    /** Windows and macOS ignore case, and macOS stores accents apart from their letters. */
    private static String key(String name) {
        return Normalizer.normalize(name, Normalizer.Form.NFC).toLowerCase(Locale.ROOT);
    }
}
