package io.shapestream.training;

import io.shapestream.dataset.Dataset;
import io.shapestream.geometry.Box;
import io.shapestream.image.Picture;
import io.shapestream.model.ShapeModel;
import java.io.IOException;

/** Learns classes. Immutable: threads can share one. */
public final class Trainer {
    public Trainer(TrainingOptions options, Progress progress) {}

    /** Learns every class that the data has an example of. */
    public ShapeModel train(Dataset data) throws IOException, TrainingException {
        return new ShapeModel();
    }

    /** Learns from a line drawing or a silhouette, dark on light or light on dark. */
    public ShapeModel fromDrawing(Picture drawing, String className) throws IOException, TrainingException {
        return new ShapeModel();
    }

    /** Learns the photo's contours inside a rough mask of the same size. */
    public ShapeModel fromPhoto(Picture photo, Picture mask, String className) throws IOException, TrainingException {
        return new ShapeModel();
    }

    /** Learns the photo's contours inside a rough box. */
    public ShapeModel fromPhoto(Picture photo, Box box, String className) throws IOException, TrainingException {
        return new ShapeModel();
    }
}
