package io.shapestream.detection;

import io.shapestream.contour.ContourFinder;
import io.shapestream.contour.ContourSource;
import io.shapestream.contour.Contours;
import io.shapestream.image.Picture;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.zip.CRC32;
import java.util.zip.CRC32C;

/**
 * Remembers each picture's contours by its content, for experiments that go over the same images many times. It never
 * forgets, at about 200 kB a picture, so it is not for streams. Threads can share one.
 */
public final class ContourCache {
    /** Remembers nothing. */
    public static final ContourCache NONE = new ContourCache(false);

    private record Key(ContourSource source, int width, int height, long crc, long crcC) {}

    private final Map<Key, Contours> known = new ConcurrentHashMap<>();
    private final boolean remembers;

    public ContourCache() {
        this(true);
    }

    private ContourCache(boolean remembers) {
        this.remembers = remembers;
    }

    public Contours contours(Picture picture, ContourSource source) {
        if (!remembers) {
            return ContourFinder.of(source).find(picture);
        }
        CRC32 crc = new CRC32();
        CRC32C crcC = new CRC32C();
        crc.update(picture.samples());
        crcC.update(picture.samples());
        Key key = new Key(source, picture.width(), picture.height(), crc.getValue(), crcC.getValue());
        return known.computeIfAbsent(key, unused -> ContourFinder.of(source).find(picture));
    }
}
