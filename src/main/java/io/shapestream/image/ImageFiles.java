package io.shapestream.image;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.FileSystemLoopException;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;

/** Finds the images among files and folders. */
public final class ImageFiles {
    private static final String IMAGE_NAME = "(?is).*\\.(jpe?g|jfif|png|tiff?|webp|bmp|gif|p[bgnp]m|hei[cf]|avif)";

    /** Folders in which macOS, Windows and Synology keep their own files. */
    private static final Set<String> SYSTEM_FOLDERS = Set.of("__MACOSX", "$RECYCLE.BIN", "@eaDir", "lost+found");

    private ImageFiles() {}

    /**
     * Each path in turn. A folder gives the images in and below it, sorted. Anything else is kept as it is, so that
     * reading it tells the user what is wrong with it.
     */
    public static List<Path> list(List<Path> paths) throws IOException {
        List<Path> images = new ArrayList<>();
        for (Path path : paths) {
            if (Files.isDirectory(path)) {
                filesUnder(path).stream().filter(ImageFiles::isImage).forEach(images::add);
            } else {
                images.add(path);
            }
        }
        return images;
    }

    /** Whether the file starts like an image or is named like one: a damaged image must fail, not vanish. */
    public static boolean isImage(Path file) {
        if (String.valueOf(file.getFileName()).matches(IMAGE_NAME)) {
            return true;
        }
        try (InputStream in = Files.newInputStream(file)) {
            return ImageFormat.of(in.readNBytes(ImageFormat.SIGNATURE_BYTES)) != null;
        } catch (IOException unreadable) {
            return false;
        }
    }

    /** The files in and below a folder, sorted, with links followed and hidden files and folders left out. */
    public static List<Path> filesUnder(Path folder) throws IOException {
        List<Path> files = new ArrayList<>();
        Files.walkFileTree(folder, Set.of(FileVisitOption.FOLLOW_LINKS), Integer.MAX_VALUE, new SimpleFileVisitor<>() {
            @Override
            public FileVisitResult preVisitDirectory(Path directory, BasicFileAttributes attributes) {
                return hidden(directory) && !directory.equals(folder)
                        ? FileVisitResult.SKIP_SUBTREE
                        : FileVisitResult.CONTINUE;
            }

            @Override
            public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
                if (!attributes.isOther() && !hidden(file)) {
                    files.add(file);
                }
                return FileVisitResult.CONTINUE;
            }

            @Override
            public FileVisitResult visitFileFailed(Path file, IOException failure) throws IOException {
                if (failure instanceof FileSystemLoopException || (hidden(file) && !file.equals(folder))) {
                    return FileVisitResult.CONTINUE;
                }
                throw failure;
            }
        });
        files.sort(Comparator.naturalOrder());
        return files;
    }

    private static boolean hidden(Path path) {
        String name = String.valueOf(path.getFileName());
        return name.startsWith(".") || SYSTEM_FOLDERS.contains(name);
    }
}
