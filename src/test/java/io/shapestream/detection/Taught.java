package io.shapestream.detection;

import io.shapestream.geometry.Box;
import io.shapestream.geometry.Pose;
import io.shapestream.image.Picture;
import io.shapestream.training.Progress;
import io.shapestream.training.Trainer;
import io.shapestream.training.TrainingException;
import io.shapestream.training.TrainingOptions;
import java.awt.Color;
import java.io.IOException;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/** Detectors taught from one picture of a part, at {@link #POSE}. Each is taught once for all tests. */
public final class Taught {
    public static final Pose POSE = new Pose(100, 90, 1, 0);
    public static final Trainer TRAINER = new Trainer(TrainingOptions.DEFAULTS, Progress.SILENT);

    private static final Map<Part, Detector> FROM_PHOTOS = new EnumMap<>(Part.class);
    private static final Map<Part, Detector> FROM_DRAWINGS = new EnumMap<>(Part.class);

    private Taught() {}

    public static Picture photoOf(Part part) {
        return new Scene(200, 180, Scene.LIGHT)
                .fill(part, POSE, Scene.DARK)
                .noise(2, 1)
                .picture();
    }

    public static synchronized Detector fromPhoto(Part part) throws IOException, TrainingException {
        Detector detector = FROM_PHOTOS.get(part);
        if (detector == null) {
            Box box = part.box(POSE);
            Box rough = new Box(box.x() - 9, box.y() - 5, box.width() + 13, box.height() + 15);
            detector = Detector.of(List.of(TRAINER.fromPhoto(photoOf(part), rough, "part")));
            FROM_PHOTOS.put(part, detector);
        }
        return detector;
    }

    public static synchronized Detector fromDrawing(Part part) throws IOException, TrainingException {
        Detector detector = FROM_DRAWINGS.get(part);
        if (detector == null) {
            detector = fromDrawing(new Scene(200, 180, Color.WHITE)
                    .stroke(part.at(POSE), 2, Color.BLACK)
                    .picture());
            FROM_DRAWINGS.put(part, detector);
        }
        return detector;
    }

    public static Detector fromDrawing(Picture drawing) throws IOException, TrainingException {
        return Detector.of(List.of(TRAINER.fromDrawing(drawing, "part")));
    }
}
