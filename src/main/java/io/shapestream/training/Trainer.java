package io.shapestream.training;

import io.shapestream.dataset.Dataset;
import io.shapestream.dataset.LabelledImage;
import io.shapestream.dataset.LabelledObject;
import io.shapestream.detection.ContourCache;
import io.shapestream.example.ExampleException;
import io.shapestream.example.ExampleShape;
import io.shapestream.geometry.Box;
import io.shapestream.image.Picture;
import io.shapestream.model.Origin;
import io.shapestream.model.ShapeClass;
import io.shapestream.model.ShapeModel;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.FutureTask;

/** Learns classes. Immutable: threads can share one. Each call runs on a pool of its own, and returns when done. */
public final class Trainer {
    private final TrainingOptions options;
    private final Progress progress;
    private final ContourCache cache;

    public Trainer(TrainingOptions options, Progress progress) {
        this(options, progress, ContourCache.NONE);
    }

    private Trainer(TrainingOptions options, Progress progress, ContourCache cache) {
        this.options = options;
        this.progress = progress;
        this.cache = cache;
    }

    /** The same trainer, taking contours from a cache. */
    public Trainer withCache(ContourCache contours) {
        return new Trainer(options, progress, contours);
    }

    /** Learns every class that the data has an example of. */
    public ShapeModel train(Dataset data) throws IOException, TrainingException {
        List<String> names = learnable(data);
        return run((workshop, steps) -> {
            List<ShapeClass> classes = new ArrayList<>();
            for (String name : names) {
                classes.add(ClassLearner.learn(workshop, data, name, steps.part(name + ": ", 1.0 / names.size())));
            }
            return classes;
        });
    }

    /** Learns from a line drawing or a silhouette, dark on light or light on dark. */
    public ShapeModel fromDrawing(Picture drawing, String className) throws IOException, TrainingException {
        return teach(() -> ExampleShape.ofDrawing(drawing), Origin.DRAWING, className);
    }

    /** Learns the photo's contours inside a rough mask of the same size. */
    public ShapeModel fromPhoto(Picture photo, Picture mask, String className) throws IOException, TrainingException {
        return teach(() -> ExampleShape.ofPhoto(photo, mask, options.contours()), Origin.PHOTO, className);
    }

    /** Learns the photo's contours inside a rough box. */
    public ShapeModel fromPhoto(Picture photo, Box box, String className) throws IOException, TrainingException {
        return teach(() -> ExampleShape.ofPhoto(photo, box, options.contours()), Origin.PHOTO, className);
    }

    private interface Tracing {
        ExampleShape shape() throws ExampleException;
    }

    private interface Job {
        List<ShapeClass> learn(Workshop workshop, Steps steps) throws TrainingException, ExampleException;
    }

    private ShapeModel teach(Tracing tracing, Origin origin, String name) throws IOException, TrainingException {
        checkName(name);
        return run(
                (workshop, steps) -> List.of(OneExampleLearner.learn(workshop, tracing.shape(), origin, name, steps)));
    }

    /** The classes that have an example; every box and class that is left out is named. */
    private List<String> learnable(Dataset data) throws TrainingException {
        List<String> names = new ArrayList<>();
        for (String name : data.categories().stream()
                .map(Dataset.Category::name)
                .distinct()
                .toList()) {
            boolean any = false;
            for (LabelledImage image : data.images()) {
                for (LabelledObject object : image.objects()) {
                    if (LabelledPictures.isExample(object, name)) {
                        any = true;
                    } else if (object.className().equals(name) && !object.ignored()) {
                        progress.note(image.file() + ": left out the " + name + " box of "
                                + Math.round(object.box().width()) + "x"
                                + Math.round(object.box().height()) + " pixels, too small to show a shape");
                    }
                }
            }
            if (any) {
                checkName(name);
                names.add(name);
            } else {
                progress.note("left out class " + name + ": it has no box to learn from");
            }
        }
        if (names.isEmpty()) {
            throw new TrainingException("the data has no box to learn from; a box must be at least "
                    + LabelledPictures.LEAST_SIZE + " pixels long, and neither a crowd nor marked difficult");
        }
        return names;
    }

    private static void checkName(String name) throws TrainingException {
        try {
            ShapeClass.checkName(name);
        } catch (IllegalArgumentException e) {
            throw new TrainingException(String.valueOf(e.getMessage()));
        }
    }

    /** Parallel streams run in the pool of the thread that starts them, which is how the thread count is held. */
    private ShapeModel run(Job job) throws IOException, TrainingException {
        FutureTask<ShapeModel> task = new FutureTask<>(() -> {
            Workshop workshop = new Workshop(options, cache);
            return new ShapeModel(workshop.codebook, options.ablation(), job.learn(workshop, new Steps(progress)));
        });
        ForkJoinPool pool = new ForkJoinPool(options.threads());
        try {
            pool.execute(task);
            ShapeModel model = task.get();
            progress.advance("done", 1);
            return model;
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException("training was interrupted");
        } catch (ExecutionException e) {
            throw unwrapped(e);
        } finally {
            pool.shutdownNow();
        }
    }

    private static IllegalStateException unwrapped(ExecutionException failure) throws IOException, TrainingException {
        Throwable cause = failure.getCause();
        if (cause instanceof TrainingException refusal) {
            throw refusal;
        } else if (cause instanceof ExampleException refusal) {
            throw new TrainingException(String.valueOf(refusal.getMessage()));
        } else if (cause instanceof UncheckedIOException unread && unread.getCause() != null) {
            throw unread.getCause();
        } else if (cause instanceof Error error) {
            throw error;
        }
        return new IllegalStateException("training failed", cause);
    }
}
