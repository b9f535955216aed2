package io.shapestream.evaluation;

import io.shapestream.dataset.Dataset;
import io.shapestream.model.ShapeModel;

/** One class, learned once and scored on its own test images. */
record Trial(Lesson lesson, Evaluation evaluation) {
    /** A learned class that is yet to be tested. */
    record Lesson(String className, ShapeModel model, double seconds, Dataset test) {
        Lesson withTest(Dataset other) {
            return new Lesson(className, model, seconds, other);
        }
    }

    String className() {
        return lesson.className();
    }

    double value(Measure measure) {
        return measure.mean(evaluation);
    }
}
