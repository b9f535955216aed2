package io.shapestream.contour.network;

import io.shapestream.image.ImageDecoder;
import io.shapestream.image.ImageFiles;
import io.shapestream.image.Picture;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** Pictures with their boundaries marked, held in memory at four bytes a pixel. */
public final class BoundaryData {
    private static final int SMALLEST_SIDE = 16;

    private final List<Sample> samples = new ArrayList<>();
    private final List<Path> files = new ArrayList<>();

    private BoundaryData() {}

    /**
     * Reads {@code images/NAME.*} and {@code boundaries/NAME.png} under a folder, or {@code NAME-1.png},
     * {@code NAME-2.png} and so on where several people marked a picture. A map has the picture's size, and thin lines,
     * light on dark or dark on light. If {@code images} has a {@code train} folder, as BSDS500 does, only {@code train}
     * and {@code val} are read.
     */
    public static BoundaryData read(Path folder) throws IOException {
        Path images = folder.resolve("images");
        Path boundaries = folder.resolve("boundaries");
        if (!Files.isDirectory(images) || !Files.isDirectory(boundaries)) {
            throw new IOException(folder + " must hold the folders 'images' and 'boundaries'");
        }
        BoundaryData data = new BoundaryData();
        for (String set : Files.isDirectory(images.resolve("train")) ? List.of("train", "val") : List.of("")) {
            if (Files.isDirectory(images.resolve(set))) {
                data.readSet(images.resolve(set), boundaries.resolve(set));
            }
        }
        if (data.samples.isEmpty()) {
            throw new IOException(images + " holds no images");
        }
        return data;
    }

    public int pictureCount() {
        return samples.size();
    }

    /** Every picture and map that was read. */
    public List<Path> files() {
        return List.copyOf(files);
    }

    List<Sample> samples() {
        return samples;
    }

    private void readSet(Path images, Path boundaries) throws IOException {
        List<Path> pictures = ImageFiles.list(List.of(images));
        Set<String> names = pictures.stream().map(BoundaryData::name).collect(Collectors.toSet());
        Map<String, List<Path>> maps = new HashMap<>();
        for (Path map : ImageFiles.list(List.of(boundaries))) {
            String owner = names.contains(name(map)) ? name(map) : name(map).replaceFirst("-\\d+$", "");
            maps.computeIfAbsent(owner, unused -> new ArrayList<>()).add(map);
        }
        for (Path file : pictures) {
            List<Path> own = maps.get(name(file));
            if (own == null) {
                throw new IOException(file + " has no boundaries: add " + boundaries.resolve(name(file) + ".png")
                        + ", or remove the image");
            }
            samples.add(sample(file, own));
            files.add(file);
            files.addAll(own);
        }
    }

    private static String name(Path file) {
        return file.getFileName().toString().replaceFirst("\\.[^.]*$", "");
    }

    /** The target is the mean of the people's ridges. */
    private static Sample sample(Path file, List<Path> maps) throws IOException {
        Picture picture = ImageDecoder.read(file);
        if (Math.min(picture.width(), picture.height()) < SMALLEST_SIDE) {
            throw new IOException(file + " is under " + SMALLEST_SIDE + " pixels a side, too small to learn from");
        }
        float[] mean = new float[picture.width() * picture.height()];
        for (Path mapFile : maps) {
            Picture map = ImageDecoder.read(mapFile);
            if (map.width() != picture.width() || map.height() != picture.height()) {
                throw new IOException(mapFile + " is " + map.width() + "x" + map.height() + ", but its image is "
                        + picture.width() + "x" + picture.height() + "; mark boundaries at the image's own size");
            }
            float[] heights = ridges(map).heights();
            for (int i = 0; i < mean.length; i++) {
                mean[i] += heights[i] / maps.size();
            }
        }
        return new Sample(picture, Ridges.toTargets(mean));
    }

    /** The ground is the commonest level, and a mark is at least half as far from it as the strongest. */
    private static Ridges ridges(Picture map) {
        int[] counts = new int[256];
        for (int i = 0; i < map.width() * map.height(); i++) {
            counts[map.samples()[i * map.channels()] & 0xff]++;
        }
        int ground = 0;
        for (int level = 0; level < counts.length; level++) {
            ground = counts[level] > counts[ground] ? level : ground;
        }
        int strongest = 0;
        for (int level = 0; level < counts.length; level++) {
            strongest = counts[level] > 0 ? Math.max(strongest, Math.abs(level - ground)) : strongest;
        }
        Ridges ridges = new Ridges(map.width(), map.height());
        for (int y = 0; y < map.height(); y++) {
            for (int x = 0; x < map.width(); x++) {
                if (2 * Math.abs(map.luma(x, y) - ground) > strongest) {
                    ridges.mark(x, y, 1);
                }
            }
        }
        return ridges;
    }
}
