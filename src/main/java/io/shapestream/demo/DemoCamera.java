package io.shapestream.demo;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;

/** A source of frames for the demo. One thread at a time may ask it for frames. */
public interface DemoCamera {

    String name();

    /** An image file's bytes: what the camera sees this long after the demo began. */
    byte[] frame(double seconds) throws IOException;

    /** Four moving scenes, which between them show every built-in class but the logo. */
    static List<DemoCamera> scenes() {
        return List.of(
                new SceneCamera("conveyor", new Conveyor()),
                new SceneCamera("lake", new Lake()),
                new SceneCamera("paddock", new Paddock()),
                new SceneCamera("savanna", new Savanna()));
    }

    /** Deals the photos out to at most four cameras, each of which shows its share in turn, again and again. */
    static List<DemoCamera> slideShows(List<Path> photos) {
        int count = Math.min(4, photos.size());
        return IntStream.range(0, count)
                .<DemoCamera>mapToObj(camera -> new SlideShow(
                        "photos-" + (camera + 1),
                        IntStream.iterate(camera, i -> i < photos.size(), i -> i + count)
                                .mapToObj(photos::get)
                                .toList()))
                .toList();
    }
}
