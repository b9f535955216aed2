package io.shapestream.demo;

import io.shapestream.image.FileBytes;
import io.shapestream.image.ImageDecoder;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** Shows the next photo for each frame, and starts again after the last. */
final class SlideShow implements DemoCamera {

    private final String name;
    private final List<Path> photos;
    private int next;

    SlideShow(String name, List<Path> photos) {
        this.name = name;
        this.photos = photos;
    }

    @Override
    public String name() {
        return name;
    }

    @Override
    public byte[] frame(double seconds) throws IOException {
        Path photo = photos.get(next);
        next = (next + 1) % photos.size();
        try {
            return FileBytes.read(photo, ImageDecoder.MAX_BYTES);
        } catch (IOException e) {
            throw new IOException(photo + ": " + e.getMessage(), e);
        }
    }
}
