package io.shapestream.evaluation;

import io.shapestream.dataset.Dataset;
import io.shapestream.dataset.LabelledImage;
import io.shapestream.dataset.LabelledObject;
import io.shapestream.detection.Detection;
import io.shapestream.geometry.Box;
import java.nio.file.Path;
import java.util.List;

/** Labels and detections that are squares of 10 pixels along the top of an image. */
final class Made {
    private Made() {}

    static Box square(double x) {
        return new Box(x, 0, 10, 10);
    }

    static LabelledObject object(String className, double x) {
        return new LabelledObject(className, square(x), List.of(), List.of(), false);
    }

    static Detection found(String className, double x, double score) {
        return new Detection(className, score, square(x), 0, 1, false, List.of());
    }

    static LabelledImage image(long id, LabelledObject... objects) {
        return new LabelledImage(id, Path.of(id + ".png"), 100, 50, List.of(objects));
    }

    static Dataset data(LabelledImage... images) {
        return new Dataset(
                "made",
                List.of(new Dataset.Category(0, "mug"), new Dataset.Category(7, "swan")),
                List.of(images),
                List.of());
    }
}
